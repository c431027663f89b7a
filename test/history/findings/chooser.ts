import { ActionRun, type Action, type Agent, type AnyAction } from 'boardsight';

export interface Choice {
  readonly action: AnyAction;
  /** Whether the action is wanted. A rule that is laxer once it runs keeps it from flapping. */
  readonly when?: (agent: Agent, running: boolean) => boolean;
}

interface Runs {
  readonly runs: ActionRun[];
  current: number;
}

/** What an action needs in order to run others, one at a time. */
function parentOf(actions: readonly AnyAction[]): Pick<Action<Runs>, 'createState' | 'stop'> {
  return {
    createState(agent, previous) {
      const runs = previous?.runs ?? actions.map((action) => new ActionRun(agent, action));
      return { runs, current: 0 };
    },
    stop: (_agent, { runs, current }) => runs[current].abort(),
  };
}

/** On every turn, runs the first choice that is wanted and aborts any other. It never ends. */
export function chooser(name: string, choices: readonly Choice[]): Action<Runs> {
  return {
    name,
    ...parentOf(choices.map(({ action }) => action)),
    tick(agent, state, delta) {
      const { runs } = state;
      let wanted = 0;
      while (choices[wanted]?.when?.(agent, runs[wanted].running) === false) wanted++;
      if (wanted !== state.current) runs[state.current].abort();
      if (wanted < runs.length) runs[(state.current = wanted)].tick(delta);
      return 'running';
    },
  };
}

/** Runs actions one after another, and fails with the first that does. */
export function routine(name: string, ...steps: AnyAction[]): Action<Runs> {
  return {
    name,
    ...parentOf(steps),
    tick(agent, state, delta) {
      let status = state.runs[state.current].tick(delta);
      while (status === 'succeeded' && state.current + 1 < steps.length) {
        status = state.runs[++state.current].tick(0);
      }
      return status === 'failed' ? agent.fail(`"${steps[state.current].name}" failed`) : status;
    },
  };
}

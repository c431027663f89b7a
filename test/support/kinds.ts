import type { Action, Agent, Kind, Status } from 'boardsight';
import { layout } from './guard-layout.ts';

/** A kind whose brain calls `think` on each turn, and never ends. */
export function kindThat(think: (agent: Agent, delta: number) => unknown): Kind {
  const tick: Action['tick'] = (agent, _state, delta) => {
    think(agent, delta);
    return 'running';
  };
  return { name: 'guard', layout, brain: { name: 'think', tick } };
}

/** An action that logs its calls, as "start 1", "tick 1" and "aborted 1" for entity 1. */
export function logging(log: string[], tick: (agent: Agent) => Status = () => 'running'): Action {
  return {
    name: 'patrol',
    start: (agent) => void log.push(`start ${agent.entity}`),
    tick(agent) {
      log.push(`tick ${agent.entity}`);
      return tick(agent);
    },
    stop: (agent, _state, outcome) => void log.push(`${outcome} ${agent.entity}`),
  };
}

export function raise(message: string): never {
  throw new Error(message);
}

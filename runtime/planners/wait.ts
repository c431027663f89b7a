import { madeHere } from '../agents/action-sites.ts';
import type { Action } from '../agents/action.ts';
import type { Agent } from '../agents/agent.ts';
import { checkAmount, checkOptions, checkSpan } from '../values/checks.ts';
import { TIME_SLACK } from '../values/time-slack.ts';

export interface WaitOptions {
  /** Each wait is longer or shorter by up to this many seconds, drawn from the system's seed. */
  readonly deviation?: number;
  readonly name?: string;
}

/** Succeeds once this much of `ai.time` has passed. A function is asked as each wait starts. */
export function wait(
  seconds: number | ((agent: Agent) => number),
  options: WaitOptions = {},
): Action {
  checkOptions(options, 'wait', ['deviation', 'name']);
  const { deviation = 0, name = 'wait' } = options;
  if (deviation !== 0) checkSpan(deviation, 'The deviation of wait');
  if (typeof seconds !== 'function') checkAmount(seconds, 'The seconds of wait');

  return madeHere<Action>({
    name,
    stateSize: 8,
    start(agent, state) {
      const length =
        typeof seconds === 'function'
          ? checkAmount(seconds(agent), 'The seconds of wait')
          : seconds;
      const spread = deviation === 0 ? 0 : deviation * (2 * agent.random() - 1);
      state.setFloat64(0, agent.ai.time + length + spread - TIME_SLACK);
    },
    tick: (agent, state) => (agent.ai.time >= state.getFloat64(0) ? 'succeeded' : 'running'),
  });
}

import { madeHere } from '../agents/action-sites.ts';
import type { Action } from '../agents/action.ts';
import type { Agent } from '../agents/agent.ts';
import { checkIsKey, type Key } from '../board/key.ts';
import { misfit } from '../board/misuse.ts';
import { fits, type Input, type ValueType } from '../values/value-type.ts';

/**
 * Sets a key of the agent's board and succeeds. A function is asked each time, as a sensor is, and
 * clears the key with `undefined`.
 */
export function setKey<Type extends ValueType>(
  key: Key<Type>,
  value: Input<NoInfer<Type>> | ((agent: Agent) => Input<NoInfer<Type>> | undefined),
): Action {
  checkIsKey(key, 'setKey');
  if (typeof value !== 'function' && !fits(key.type, value)) {
    throw new TypeError(misfit(key.name, key.type, value));
  }
  return madeHere<Action>({
    name: `set ${key.name}`,
    tick(agent) {
      const answer = typeof value === 'function' ? value(agent) : value;
      if (answer === undefined) agent.board.clear(key);
      else agent.board.set(key, answer);
      return 'succeeded';
    },
  });
}

/** Unsets a key of the agent's board and succeeds, also if it was not set. */
export function clearKey(key: Key): Action {
  checkIsKey(key, 'clearKey');
  return madeHere<Action>({
    name: `clear ${key.name}`,
    tick(agent) {
      agent.board.clear(key);
      return 'succeeded';
    },
  });
}

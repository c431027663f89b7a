import { checkSpelling } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { noteUse } from './action-sites.ts';
import type { Agent } from './agent.ts';

/** What an action's `tick` returns. */
export type Status = 'running' | 'succeeded' | 'failed';

/** How an action ended. */
export type Outcome = 'succeeded' | 'failed' | 'aborted';

/** Something that an agent does over time. One action object serves all agents. */
export interface Action<State = DataView> {
  readonly name: string;
  /** How many bytes of state each agent gets. They are zeroed before `start`. */
  readonly stateSize?: number;
  /** Makes the state before each `start`, in place of bytes. It may reuse the previous one. */
  createState?(agent: Agent, previous: State | undefined): State;
  start?(agent: Agent, state: State): void;
  /** `delta` is the time in seconds since this agent last thought. */
  tick(agent: Agent, state: State, delta: number): Status;
  /** Called exactly once for each `start`. */
  stop?(agent: Agent, state: State, outcome: Outcome): void;
}

/** An action with any kind of state. */
export type AnyAction = Action<unknown>;

const METHODS = ['createState', 'start', 'tick', 'stop'];

/** Throws unless this is a usable action. `role` says where it was given. */
export function checkAction(action: AnyAction, role: string): void {
  if (typeof action?.name !== 'string' || typeof action.tick !== 'function') {
    throw new TypeError(
      `${role} must be an action with a name and a tick, not ${describe(action)}.`,
    );
  }
  checkSpelling(action, role, METHODS, 'function');
  checkStateSize(action.name, action.stateSize);
  noteUse(action);
}

export function checkStateSize(name: string, stateSize = 0): void {
  if (!Number.isInteger(stateSize) || stateSize < 0) {
    throw new RangeError(
      `The stateSize of "${name}" is a count of bytes, not ${describe(stateSize)}.`,
    );
  }
}

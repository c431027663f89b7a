import { tryEach } from '../board/try-each.ts';
import { messageOf } from '../values/describe.ts';
import type { Agent } from './agent.ts';
import type { AiSystem } from './ai-system.ts';

/** An error from the game's own sensor or action, with the culprit named. See `cause`. */
export class AiError extends Error {
  override readonly name = 'AiError';
  /** Undefined for a global sensor or a posted write, which are no one agent's. */
  readonly agent: Agent | undefined;

  constructor(cause: unknown, culprit: string, agent: Agent | undefined) {
    const owner = agent ? ` of ${nameOf(agent)} (entity ${agent.entity})` : '';
    super(`${culprit}${owner} threw: ${messageOf(cause)}`, { cause });
    this.agent = agent;
  }
}

function nameOf(agent: Agent): string {
  try {
    return `"${agent.name}"`;
  } catch {
    // The world's nameOf may fail for the very reason that the sensor did.
    return `an agent of the kind "${agent.kind.name}"`;
  }
}

/** Holds errors back until every agent has had its turn. */
export class Faults {
  readonly #ai: AiSystem;
  readonly #onError: ((error: AiError) => void) | undefined;
  readonly #errors: AiError[] = [];

  constructor(ai: AiSystem, onError: ((error: AiError) => void) | undefined) {
    this.#ai = ai;
    this.#onError = onError;
  }

  /** Notes an error, and returns its message. */
  add(cause: unknown, culprit: string, agent?: Agent): string {
    const error = new AiError(cause, culprit, agent);
    this.#errors.push(error);
    this.#ai.tracer?.failed(error);
    return error.message;
  }

  /** Hands the errors to `onError`, or else throws: the one error, or all of them together. */
  report(): void {
    if (this.#errors.length === 0) return;
    const errors = this.#errors.splice(0);
    if (this.#onError !== undefined) {
      tryEach(errors, this.#onError);
    } else if (errors.length === 1) {
      throw errors[0];
    } else {
      throw new AggregateError(errors, `${errors[0].message} (and ${errors.length - 1} more)`);
    }
  }
}

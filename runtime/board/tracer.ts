import type { Blackboard } from './blackboard.ts';
import type { Key } from './key.ts';
import type { Observer } from './observers.ts';
import type { Variable } from './variable-store.ts';

/** Who posted a write, in the tracer's own terms. */
export interface Poster {
  readonly writer: number;
  readonly event: number;
  readonly tracer: Tracer;
}

/** All that boards know of the debugger. Each call comes after the thing has happened. */
export interface Tracer {
  /** `changed` is 1 or 0. Then come the value's words, as many as the key is wide. */
  wrote(
    board: Blackboard,
    key: Key,
    changed: number,
    first: number,
    second: number,
    third: number,
  ): void;
  cleared(board: Blackboard, key: Key, changed: boolean): void;
  readUnset(board: Blackboard, key: Key): void;

  observerAdded(board: Blackboard, observer: Observer): void;
  observerRemoved(board: Blackboard, observer: Observer): void;
  /** Observers are about to be told of the latest change, which wrote this many words. Ends with `leave`. */
  enterNotification(width: number): void;
  telling(board: Blackboard, observer: Observer): void;

  posted(board: Blackboard): Poster;
  /** A posted write is about to be made. Ends with `leave`. */
  enterPost(poster: Poster): void;
  /** Gives the credit for what follows back to whoever had it before the last `enter…`. */
  leave(): void;

  variableAdded(owner: Blackboard, variable: Variable): void;
  refused(owner: Blackboard, reason: string): void;
}

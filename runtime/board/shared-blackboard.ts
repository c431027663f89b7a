import { Blackboard } from './blackboard.ts';
import type { Layout, Schema } from './layout.ts';
import { CLOSED } from './misuse.ts';
import { stepGate } from './step-gate.ts';

/** A board without its setters. */
export type ReadonlyBlackboard<S extends Schema = Schema> = Omit<
  Blackboard<S>,
  'set' | `set${string}` | 'clear' | 'reset'
>;

/** A board for many agents, such as a squad's. All agents of one step see the same values. */
export class SharedBlackboard<S extends Schema = Schema> {
  readonly name: string;
  /** Read and observe the keys here, at any time. */
  readonly values: ReadonlyBlackboard<S>;
  /** @internal */
  readonly board: Blackboard<S>;
  /** @internal The system that lists this board. */
  host: { unshare(shared: SharedBlackboard): boolean } | null = null;

  constructor(layout: Layout<S>, name = 'shared') {
    this.name = name;
    this.board = new Blackboard(layout);
    this.board.label = name;
    this.board.writeGuard = CLOSED;
    this.values = this.board;
  }

  /** Opens the board for the length of a synchronous callback, and returns what that returns. */
  write<Result>(writer: (board: Blackboard<S>) => Result): Result {
    const { board } = this;
    if (stepGate.depth > 0) {
      throw new Error(
        `The shared board "${this.name}" cannot be written while agents are being stepped. ` +
          'Use post(), which writes as the step ends.',
      );
    }
    if (board.writeGuard !== CLOSED) {
      throw new Error(`write() on the shared board "${this.name}" does not nest.`);
    }
    board.writeGuard = board.readGuard;
    stepGate.writing++;
    try {
      const result = writer(board);
      if (result instanceof Promise) {
        throw new TypeError(`write() on the shared board "${this.name}" cannot be async.`);
      }
      return result;
    } finally {
      stepGate.writing--;
      board.writeGuard = CLOSED;
    }
  }

  /** Writes as the current step ends, or at once if there is none. The poster stays the cause. */
  post(writer: (board: Blackboard<S>) => void): void {
    if (stepGate.depth === 0) {
      if (this.board.writeGuard === CLOSED) this.write(writer);
      else writer(this.board);
      return;
    }
    const { tracer } = this.board;
    const poster = tracer?.posted(this.board);
    stepGate.posts.push({
      target: this.name,
      apply: () => {
        if (poster) tracer?.enterPost(poster);
        try {
          this.write(writer);
        } finally {
          tracer?.leave();
        }
      },
    });
  }
}

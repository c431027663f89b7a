import { Blackboard } from './blackboard.ts';
import type { Layout, Schema } from './layout.ts';
import { CLOSED } from './misuse.ts';
import { stepGate } from './step-gate.ts';
import type { Poster } from './tracer.ts';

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
    const { board } = this;
    const post = (posts[stepGate.posted++] ??= { target: null, writer: null, poster: undefined });
    post.target = this;
    post.writer = writer as Writer;
    post.poster = board.tracer?.posted(board);
  }
}

/** Makes the writes that were posted, in order, once no system is stepping. */
export function applyPosts(faults: { add(error: unknown, culprit: string): unknown }): void {
  if (stepGate.depth > 0) return;
  for (let index = 0; index < stepGate.posted; index++) {
    const post = posts[index];
    const { target, writer, poster } = post;
    const tracer = poster && target!.board.tracer;
    post.target = post.writer = null;
    post.poster = undefined;
    tracer?.enterPost(poster!);
    try {
      target!.write(writer!);
    } catch (error) {
      faults.add(error, `A write posted to "${target!.name}"`);
    }
    tracer?.leave();
  }
  stepGate.posted = 0;
}

type Writer = (board: Blackboard) => void;

/** A write to a shared board that waits for the step to end. */
interface Post {
  target: SharedBlackboard | null;
  writer: Writer | null;
  poster: Poster | undefined;
}

/** The first `stepGate.posted` are waiting. The others are spare, so posting makes no garbage. */
const posts: Post[] = [];

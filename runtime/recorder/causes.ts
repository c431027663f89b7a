import { GAME_WRITER, Op } from '../protocol/events.ts';
import type { Tape } from './tape.ts';

/**
 * Who is running, and who was before. Each change is written out whole, so that a reader needs no
 * stack and can start anywhere.
 */
export class Causes {
  writer: number = GAME_WRITER;
  /** The op that gives the credit back to this writer: `writer`, `actor` or `follower`. */
  #op: number = Op.writer;
  /** An actor's cell, or the offset of the event that set a follower off. */
  #link = 0;
  /** The offset of the event that the running code acts on; -1 for none. */
  reason = -1;
  #stack = new Int32Array(64);
  #top = 0;
  declare private readonly tape: Tape;

  constructor(tape: Tape) {
    this.tape = tape;
  }

  get isOutermost(): boolean {
    return this.#top === 0;
  }

  /** Remembers the present writer, for `pop`. */
  push(): void {
    const top = this.#top;
    if (top === this.#stack.length) this.#grow();
    const stack = this.#stack;
    stack[top] = this.writer;
    stack[top + 1] = this.#op;
    stack[top + 2] = this.#link;
    stack[top + 3] = this.reason;
    this.#top = top + 4;
  }

  pop(): void {
    // Recording may have begun inside the thing that now ends.
    if (this.#top === 0) return this.become(Op.writer, GAME_WRITER, 0);
    const stack = this.#stack;
    const top = (this.#top -= 4);
    this.become(stack[top + 1], stack[top], stack[top + 2]);
    this.reason = stack[top + 3];
  }

  /** Names a writer with an event that is taken back if the writer does nothing. */
  become(op: number, writer: number, link: number): void {
    this.writer = writer;
    this.#op = op;
    this.#link = link;
    this.reason = -1;
    this.tape.putCause(op, writer, link);
  }

  /** A sensor runs, or its answer is applied. */
  sensor(op: number, writer: number): void {
    this.writer = writer;
    this.#op = Op.writer;
    this.tape.put1(op, writer);
  }

  /** The next observers are told of the event at this offset. */
  notifyOf(offset: number): void {
    this.push();
    this.#op = Op.follower;
    this.#link = offset;
  }

  tell(writer: number): void {
    this.writer = writer;
    this.reason = this.tape.putCause(Op.told, writer, this.#link);
  }

  /** A turn or a step follows, which stands for game code. */
  reset(): void {
    this.tape.reclaim();
    this.writer = GAME_WRITER;
    this.#op = Op.writer;
    this.reason = -1;
  }

  #grow(): void {
    this.#stack = Int32Array.of(...this.#stack, ...this.#stack);
  }
}

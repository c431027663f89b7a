import { GAME_WRITER, Op, OP_BITS } from '../protocol/events.ts';
import type { Tape } from './tape.ts';

const { told: TOLD, follower: FOLLOWER } = Op;

/**
 * Who is running, and who was before. Each change is written out whole, so that a reader needs no
 * stack and can start anywhere.
 */
export class Causes {
  /** The op that gives the credit back to this writer: `writer`, `actor` or `follower`. */
  #op: number = Op.writer;
  /** An actor's cell, or the offset of the event that set a follower off. */
  #link = 0;
  /** The offset of the event that the running code acts on; -1 for none. */
  reason = -1;
  #stack = new Int32Array(64);
  #room = 64;
  #top = 0;
  declare private readonly tape: Tape;

  constructor(tape: Tape) {
    this.tape = tape;
  }

  get writer(): number {
    return this.tape.stamp ^ this.tape.stepStamp;
  }

  get isOutermost(): boolean {
    return this.#top === 0;
  }

  /** Remembers the present writer, for `pop`. */
  push(): void {
    const top = this.#top;
    if (top === this.#room) this.#grow();
    const stack = this.#stack;
    stack[top] = this.tape.stamp ^ this.tape.stepStamp;
    stack[top | 1] = this.#op;
    stack[top | 2] = this.#link;
    stack[top | 3] = this.reason;
    this.#top = (top + 4) | 0;
  }

  pop(): void {
    // Recording may have begun inside the thing that now ends.
    if (this.#top === 0) return this.become(Op.writer, GAME_WRITER, 0);
    const stack = this.#stack;
    const top = (this.#top = (this.#top - 4) | 0);
    const op = (this.#op = stack[top | 1]);
    const link = (this.#link = stack[top | 2]);
    this.reason = stack[top | 3];
    this.tape.putCause(op, stack[top], link);
  }

  /** Names a writer with an event that is taken back if the writer does nothing. */
  become(op: number, writer: number, link: number): void {
    this.#op = op;
    this.#link = link;
    this.reason = -1;
    this.tape.putCause(op, writer, link);
  }

  /** A sensor runs, or its answer is applied. */
  sensor(op: number, writer: number): void {
    this.tape.stamp = this.tape.stepStamp | writer;
    this.#op = Op.writer;
    this.tape.put1(op, writer);
  }

  /** The next observers are told of the event at this offset. */
  notifyOf(offset: number): void {
    this.push();
    this.#op = FOLLOWER;
    this.#link = offset;
  }

  tell(writer: number): void {
    const { tape } = this;
    const { words, at } = tape;
    const offset = (tape.pageStart + at) | 0;
    words[at] = (writer << OP_BITS) | TOLD;
    words[(at + 1) | 0] = offset - this.#link;
    tape.stamp = tape.stepStamp | writer;
    this.reason = offset;
    tape.at = (at + 2) | 0;
    if (tape.at > tape.limit) tape.overflow();
  }

  /** A turn or a step follows, which stands for game code. */
  reset(): void {
    this.tape.reclaim();
    this.tape.stamp = this.tape.stepStamp | GAME_WRITER;
    this.#op = Op.writer;
    this.reason = -1;
  }

  #grow(): void {
    this.#stack = Int32Array.of(...this.#stack, ...this.#stack);
    this.#room *= 2;
  }
}

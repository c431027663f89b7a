import { GAME_WRITER, Op, OP_BITS } from '../protocol/events.ts';
import type { Tape } from './tape.ts';

const { writer: WRITER, told: TOLD, follower: FOLLOWER } = Op;

/** One level of who is running. Each is made once, and used again and again. */
class Frame {
  /** The writer, as it was when the frame inside this one began. */
  writer: number = GAME_WRITER;
  /** The op that gives the credit back to this writer: `writer`, `actor` or `follower`. */
  op: number = WRITER;
  /** An actor's cell, or the offset of the event that set a follower off. */
  link = 0;
  /** The offset of the event that the running code acts on; -1 for none. */
  reason = -1;
  inner: Frame | null = null;
  declare readonly outer: Frame;

  constructor(outer?: Frame) {
    this.outer = outer ?? this;
  }
}

/**
 * Who is running, and who was before. Each change is written out whole, so that a reader needs no
 * stack and can start anywhere.
 */
export class Causes {
  private frame = new Frame();
  declare private readonly tape: Tape;

  constructor(tape: Tape) {
    this.tape = tape;
  }

  get writer(): number {
    return this.tape.stamp ^ this.tape.stepStamp;
  }

  get reason(): number {
    return this.frame.reason;
  }

  set reason(offset: number) {
    this.frame.reason = offset;
  }

  get isOutermost(): boolean {
    return this.frame.outer === this.frame;
  }

  /** Remembers the present writer, for `pop`. */
  push(): void {
    const { op, link, reason } = this.frame;
    const inner = this.descend();
    inner.op = op;
    inner.link = link;
    inner.reason = reason;
  }

  /** With nothing pushed, as when recording began inside what now ends, game code is credited. */
  pop(): void {
    const { outer } = this.frame;
    if (outer === this.frame) return this.become(WRITER, GAME_WRITER, 0);
    this.frame = outer;
    this.tape.putCause(outer.op, outer.writer, outer.link);
  }

  /** Names a writer with an event that is taken back if the writer does nothing. */
  become(op: number, writer: number, link: number): void {
    const { frame } = this;
    frame.op = op;
    frame.link = link;
    frame.reason = -1;
    this.tape.putCause(op, writer, link);
  }

  /** Sensors follow, up to `pop`. */
  beginPass(): void {
    const { reason } = this.frame;
    const inner = this.descend();
    inner.op = WRITER;
    inner.reason = reason;
  }

  /** A sensor runs, or its answer is applied. */
  sensor(op: number, writer: number): void {
    this.tape.stamp = this.tape.stepStamp | writer;
    this.tape.put1(op, writer);
  }

  /** The next observers are told of the event at this offset. */
  notifyOf(offset: number): void {
    const inner = this.descend();
    inner.op = FOLLOWER;
    inner.link = offset;
  }

  tell(writer: number): void {
    const { tape, frame } = this;
    const { words, at } = tape;
    const offset = (tape.pageStart + at) | 0;
    words[at] = (writer << OP_BITS) | TOLD;
    words[(at + 1) | 0] = offset - frame.link;
    tape.stamp = tape.stepStamp | writer;
    frame.reason = offset;
    tape.at = (at + 2) | 0;
    if (tape.at > tape.limit) tape.overflow();
  }

  /** A turn or a step follows, which stands for game code. */
  reset(): void {
    this.tape.reclaim();
    this.tape.stamp = this.tape.stepStamp | GAME_WRITER;
    this.frame.op = WRITER;
    this.frame.reason = -1;
  }

  private descend(): Frame {
    const { frame, tape } = this;
    frame.writer = tape.stamp ^ tape.stepStamp;
    return (this.frame = frame.inner ??= new Frame(frame));
  }
}

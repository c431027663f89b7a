import { GAME_WRITER, header, LONGEST_FIXED, Op, OP_BITS } from '../protocol/events.ts';
import { putText, textWords } from '../protocol/fields.ts';
import { RECORDING_LIMITS } from '../protocol/recording-format.ts';
import { MAX_NAME_LENGTH } from '../values/checks.ts';
import type { Fuse } from './fuse.ts';
import type { Page, Ring } from './ring.ts';

/** A writer's number fits in this many bits, and a segment's steps in those above them. */
export const WRITER_BITS = 17;

const { writer: WRITER, actor: ACTOR } = Op;

/** Cuts a name, a note or a reason to fit. */
export function clip(text: string): string {
  return text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH - 1)}…` : text;
}

/**
 * The write head. There is always room at `at` for an event of a fixed length, so a writer stores
 * its words first and then calls `advance`.
 */
export class Tape {
  words: Int32Array = new Int32Array(0);
  at = 0;
  /** Passing this calls `overflow`. `wake` lowers it, so that a write tests one thing for both. */
  limit = 0;
  /** For each key's cell, the stamp of its last change in this segment, or 0. Cell 0 is a bin. */
  stamps: Int32Array = new Int32Array(256);
  /** The stamp of a change made now: the steps since the keyframe, and below them the writer. */
  stamp: number = GAME_WRITER;
  /** The same without the writer. */
  stepStamp = 0;
  /** Where this page starts in the segment. */
  pageStart = 0;
  /** Where the segment starts in the run. */
  segmentStart = 0;
  readonly #ring: Ring;
  readonly #fuse: Fuse;
  #page: Page = { words: this.words, used: 0, lent: false };
  #onWake: (() => void) | undefined;
  #settledAt = -1;
  /** The last event, while it only names a writer and nothing has followed it. */
  #idleFrom = 0;
  #idleTo = -1;

  constructor(ring: Ring, fuse: Fuse) {
    this.#ring = ring;
    this.#fuse = fuse;
  }

  /** Where the next event goes, counted from the start of the segment. */
  get offset(): number {
    return this.pageStart + this.at;
  }

  get isOff(): boolean {
    return this.#fuse.blown;
  }

  advance(length: number): void {
    this.at = (this.at + length) | 0;
    if (this.at > this.limit) this.overflow();
  }

  put1(op: number, operand: number): void {
    this.words[this.at] = (operand << OP_BITS) | op;
    if (++this.at > this.limit) this.overflow();
  }

  put3(op: number, operand: number, first: number, second: number): void {
    const { words, at } = this;
    words[at] = header(op, operand);
    words[at + 1] = first;
    words[at + 2] = second;
    this.advance(3);
  }

  /** Makes room for an event of a sized op, and writes its header at `at`. */
  open(op: number, length: number): void {
    if (this.at + length > this.words.length) this.#makeRoom(length);
    this.words[this.at] = header(op, length);
  }

  /** A sized event of one word and a text. */
  putText(op: number, word: number, text: string | undefined): void {
    const length = 2 + textWords(text);
    this.open(op, length);
    this.words[this.at + 1] = word;
    putText(this.words, this.at + 2, text);
    this.advance(length);
  }

  /**
   * Names a writer, in place of the last event if that named one which did nothing. `link` is an
   * actor's cell, or the offset of the event that set the writer off.
   */
  putCause(op: number, writer: number, link: number): void {
    const { words } = this;
    const at = this.at === this.#idleTo ? this.#idleFrom : this.at;
    const offset = (this.pageStart + at) | 0;
    const end = (at + (op === WRITER ? 1 : 2)) | 0;
    words[at] = (writer << OP_BITS) | op;
    words[(at + 1) | 0] = op === ACTOR ? link : offset - link;
    this.stamp = this.stepStamp | writer;
    this.#idleFrom = at;
    this.#idleTo = end;
    this.at = end;
    if (end > this.limit) this.overflow();
  }

  /** Takes back the last event if it named a writer that then did nothing. */
  reclaim(): void {
    if (this.at === this.#idleTo) this.at = this.#idleFrom;
    this.#idleTo = -1;
  }

  /** Lets readers have all that was written. */
  settle(): void {
    if (this.offset === this.#settledAt || this.#fuse.blown) return;
    this.put1(Op.settled, 0);
    this.#settledAt = this.offset;
    this.#page.used = this.at;
  }

  /** Calls back once, from inside the next write. `undefined` cancels that. */
  wake(callback: (() => void) | undefined): void {
    this.#onWake = callback;
    this.limit = callback ? -1 : this.words.length - LONGEST_FIXED;
  }

  startSegment(tick: number): void {
    this.#page.used = this.at;
    this.segmentStart += this.offset;
    this.pageStart = 0;
    this.#settledAt = -1;
    this.#ring.addSegment(tick);
    this.#takePage(0);
  }

  overflow(): void {
    const callback = this.#onWake;
    this.wake(undefined);
    if (this.at > this.limit) this.#turnPage(0);
    callback?.();
  }

  /** Switches recording off, because the next event could not be written truthfully. */
  refuse(cause: string): void {
    this.#fuse.blow(new RangeError(cause));
    this.#turnPage(0);
  }

  /** Lets go of the page, once the fuse has blown. */
  close(): void {
    this.#takePage(0);
  }

  #makeRoom(length: number): void {
    const { eventBytes } = RECORDING_LIMITS;
    if (length * 4 <= eventBytes) return this.#turnPage(length);
    this.refuse(
      `One board, planner or table of declarations takes ${length * 4} bytes to record, and the ` +
        `limit is ${eventBytes}.`,
    );
  }

  #turnPage(length: number): void {
    this.#page.used = this.at;
    this.pageStart += this.at;
    this.#takePage(length);
  }

  #takePage(length: number): void {
    try {
      if (!this.#fuse.blown) this.#page = this.#ring.addPage(length);
    } catch (error) {
      this.#fuse.blow(error);
    }
    // What is still under way in the engine writes on, into a page that nobody reads.
    if (this.#fuse.blown) this.#page = { words: new Int32Array(64), used: 0, lent: true };
    this.words = this.#page.words;
    this.at = 0;
    this.#idleTo = -1;
    this.wake(this.#onWake);
  }
}

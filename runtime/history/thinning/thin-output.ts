import { GAME_WRITER, header, lengthOf, Op, opOf } from '../../protocol/events.ts';
import { countBelow, Table } from '../table.ts';

export const GAME_CAUSE: number = header(Op.writer, GAME_WRITER);

/** The thinned segment as it is written. It names a writer only once that has an event to show. */
export class ThinOutput {
  readonly #chunk = new Table();
  /** How many words earlier chunks had. */
  #taken = 0;
  /** Pairs of an offset in a source and the same event's offset here: this source's, and the last's. */
  #kept = new Table();
  #keptBefore = new Table();
  #lengthBefore = 0;

  /** The header of an event that would name the present writer. */
  cause: number = GAME_CAUSE;
  /** An actor's cell, or the offset here of the event that set a follower off. */
  #link = 0;
  /** The same two, as the events written so far leave them. */
  #namedCause = GAME_CAUSE;
  #namedLink = 0;

  get offset(): number {
    return this.#taken + this.#chunk.length;
  }

  get words(): Int32Array {
    return this.#chunk.data;
  }

  /** Adds an event that nobody is credited with, and returns its place in `words`. */
  add(word: number): number {
    const at = this.#chunk.extend(lengthOf(word));
    this.#chunk.data[at] = word;
    return at;
  }

  /** Adds an event of two words. */
  addPair(word: number, second: number): void {
    const at = this.#chunk.extend(2);
    this.#chunk.data[at] = word;
    this.#chunk.data[at + 1] = second;
  }

  /** Adds an event, with the rest of its words from a source. */
  copy(word: number, source: Int32Array, from: number): number {
    const length = lengthOf(word);
    const at = this.#chunk.extend(length);
    const { data } = this.#chunk;
    data[at] = word;
    for (let next = 1; next < length; next++) data[at + next] = source[from + next];
    return at;
  }

  credit(cause: number, link: number): void {
    this.cause = cause;
    this.#link = link;
  }

  /** Says that the events written last already name the present writer. */
  markNamed(): void {
    this.#namedCause = this.cause;
    this.#namedLink = this.#link;
  }

  /** Names the present writer, unless the events before do. */
  nameWriter(): void {
    const { cause } = this;
    if (cause === this.#namedCause && this.#link === this.#namedLink) return;
    const op = opOf(cause);
    if (op === Op.writer) this.add(cause);
    else this.addPair(cause, op === Op.actor ? this.#link : this.offset - this.#link);
    this.markNamed();
  }

  /** Remembers that the next event is the one at this offset of the source, for links to it. */
  willKeep(sourceOffset: number): void {
    const at = this.#kept.extend(2);
    this.#kept.data[at] = sourceOffset;
    this.#kept.data[at + 1] = this.offset;
  }

  /** Where an event of the source is here, or -1. A negative offset lies in the source before. */
  find(sourceOffset: number): number {
    const { data, length } = this.#kept;
    // An observer is nearly always told of the write just before.
    return length > 0 && data[length - 2] === sourceOffset
      ? data[length - 1]
      : this.#search(sourceOffset);
  }

  #search(sourceOffset: number): number {
    const { data, length } = sourceOffset < 0 ? this.#keptBefore : this.#kept;
    const wanted = sourceOffset < 0 ? sourceOffset + this.#lengthBefore : sourceOffset;
    const at = countBelow(data, wanted, length / 2, 2) * 2;
    return at < length && data[at] === wanted ? data[at + 1] : -1;
  }

  /** Ends a source of this length, and gives the words written for it. */
  take(sourceLength: number): Int32Array {
    const words = this.#chunk.data.slice(0, this.#chunk.length);
    this.#taken += words.length;
    this.#chunk.length = 0;
    [this.#kept, this.#keptBefore] = [this.#keptBefore, this.#kept];
    this.#kept.length = 0;
    this.#lengthBefore = sourceLength;
    return words;
  }
}

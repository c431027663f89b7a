import { GAME_WRITER, header, lengthOf, Op } from '../../protocol/events.ts';
import { countBelow, Table } from '../table.ts';

/** The thinned segment as it is written. It names a writer only once that has an event to show. */
export class ThinOutput {
  readonly #chunk = new Table();
  /** How many words earlier chunks had. */
  #taken = 0;
  /** Pairs of an offset in a source and the same event's offset here: this source's, and the last's. */
  #kept = new Table();
  #keptBefore = new Table();
  #lengthBefore = 0;

  writer: number = GAME_WRITER;
  op: number = Op.writer;
  /** An actor's cell, or the offset here of the event that set a follower off. */
  #link = 0;
  readonly #named = { op: Op.writer as number, writer: GAME_WRITER, link: 0 };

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

  /** The same, with the rest of its words from a source. */
  copy(word: number, source: Int32Array, from: number): number {
    const at = this.add(word);
    const { data, length } = this.#chunk;
    for (let next = at + 1; next < length; next++) data[next] = source[++from];
    return at;
  }

  credit(op: number, writer: number, link: number): void {
    this.op = op;
    this.writer = writer;
    this.#link = link;
  }

  /** Says that the events written last already name the present writer. */
  markNamed(): void {
    this.#named.op = this.op;
    this.#named.writer = this.writer;
    this.#named.link = this.#link;
  }

  /** Names the present writer, unless the events before do. */
  nameWriter(): void {
    const { op, writer } = this;
    const named = this.#named;
    if (named.op === op && named.writer === writer && named.link === this.#link) return;
    const { offset } = this;
    const at = this.add(header(op, writer));
    if (op !== Op.writer) this.words[at + 1] = op === Op.actor ? this.#link : offset - this.#link;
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

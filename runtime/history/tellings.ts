import { lengthOf, Op, opOf } from '../protocol/events.ts';
import { countBelow, Table } from './table.ts';

const PAIR = 2;

/**
 * Leads from a write to the events in which observers were told of it. Most keys have one observer,
 * which is told in the very next event, so only the others take any room.
 */
export class Tellings {
  /** Pairs of offsets, a write's and a telling's, in the order of the writes. */
  readonly later = new Table();

  add(words: Int32Array, write: number, told: number): void {
    if (told !== write + lengthOf(words[write])) this.#addLater(write, told);
  }

  /** The offsets of the tellings of a settled write, oldest first. */
  of(words: Int32Array, write: number): number[] {
    const next = write + lengthOf(words[write]);
    const offsets = opOf(words[next]) === Op.told && next - words[next + 1] === write ? [next] : [];
    const { data, length } = this.later;
    let pair = countBelow(data, write, length / PAIR, PAIR) * PAIR;
    for (; pair < length && data[pair] === write; pair += PAIR) offsets.push(data[pair + 1]);
    return offsets;
  }

  /** It goes before the pairs of any writes that an earlier observer of this one made. */
  #addLater(write: number, told: number): void {
    let pair = this.later.extend(PAIR);
    const { data } = this.later;
    for (; pair > 0 && data[pair - PAIR] > write; pair -= PAIR) {
      data[pair] = data[pair - PAIR];
      data[pair + 1] = data[pair - PAIR + 1];
    }
    data[pair] = write;
    data[pair + 1] = told;
  }
}

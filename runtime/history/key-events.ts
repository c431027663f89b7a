import type { Writer } from '../protocol/descriptions.ts';
import { lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import { isChange } from './decode-event.ts';
import { changeBefore, isCause, writerOfCause } from './key-past.ts';
import { AT, CAUSE, EARLIER, ROW, type Segment } from './segment.ts';
import { infoOf, type Form } from './stored-board.ts';
import { segmentsBack, type Place } from './stretches.ts';
import type { Task } from './task.ts';
import type { EventId } from './trace-event.ts';

/** One writer of a key. Writes with a captured stack are counted line by line. */
export interface KeyWriter {
  readonly writer: Writer;
  readonly stack: string | undefined;
  /** True if `stack` is that of these very writes, and not just the writer's. */
  readonly captured: boolean;
  writes: number;
  changes: number;
  /** Its newest write. */
  last: EventId;
}

/** The cells that a key has had in a segment, newest first. A reload gives it a new one. */
function cellsOf(segment: Segment, serial: number, key: string): number[] {
  const cells: number[] = [];
  let form: Form | undefined = segment.bySerial.get(serial)?.form;
  for (; form !== undefined; form = form.earlier) {
    const slot = infoOf(segment, form).keys.findIndex(({ name }) => name === key);
    if (slot >= 0) cells.push(form.cell + 1 + slot);
  }
  return cells;
}

/** The write that gave a key the value that it has at a place, if that is still held. */
export function lastChangeOf(place: Place, serial: number, key: string): EventId | undefined {
  let later: Segment | undefined;
  for (const [segment, end] of segmentsBack(place)) {
    const cells = cellsOf(segment, serial, key);
    if (cells.length === 0 || (later && !segment.leadsTo(later))) break;
    const change = cells.map((cell) => changeBefore(segment, cell, end)).find((link) => link !== 0);
    if (change !== undefined) return segment.start + segment.chains.data[change + AT];
    later = segment;
  }
  return undefined;
}

/** Everyone who wrote a key in these segments, unchanged writes included, the latest first. */
export function* writersOf(
  segments: readonly Segment[],
  serial: number,
  key: string,
): Task<KeyWriter[]> {
  const writers = new Map<string | number, KeyWriter>();
  for (const [index, segment] of segments.entries()) {
    const { words, stretches, dictionary, settled } = segment;
    const cells = cellsOf(segment, serial, key);
    let stretch = cells.length === 0 ? 0 : segment.bySerial.get(serial)!.owner.lastStretch;
    for (; stretch !== 0; stretch = stretches.data[stretch + EARLIER]) {
      const next = stretch + ROW < stretches.length ? stretches.data[stretch + ROW + AT] : settled;
      let cause = stretches.data[stretch + CAUSE];
      for (
        let at = stretches.data[stretch + AT];
        at < Math.min(next, settled);
        at += lengthOf(words[at])
      ) {
        const op = opOf(words[at]);
        if (isCause(op)) cause = at;
        if (op > Op.clearedUnset || !cells.includes(operandOf(words[at]))) continue;

        const number = writerOfCause(words, cause);
        const own = segment.stacks.get(at);
        const name = own === undefined ? number : `${number} ${own}`;
        const writer = dictionary.writers.get(number)!;
        const stack = own ?? dictionary.sites.get(writer);
        const row = writers.get(name) ?? {
          writer,
          stack,
          captured: !!own,
          writes: 0,
          changes: 0,
          last: 0,
        };
        row.writes++;
        row.changes += +isChange(op);
        row.last = Math.max(row.last, segment.start + at);
        writers.set(name, row);
      }
    }
    yield (index + 1) / segments.length;
  }
  return [...writers.values()].sort((one, other) => other.last - one.last);
}

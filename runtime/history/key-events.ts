import type { Writer } from '../protocol/descriptions.ts';
import { lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import { isChange } from './decode-event.ts';
import { changeBefore, isCause, writerOfCause } from './key-past.ts';
import { AT, CAUSE, EARLIER, ROW, type Segment } from './segment.ts';
import { infoOf, type Form } from './stored-board.ts';
import { segmentsBack, type Place } from './stretches.ts';
import type { Task } from './task.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

/** One writer of a key. Writes with a captured stack are counted stack by stack. */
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

/** For a write, the change of its key that came before it, if that is still held. */
export function previousChangeOf(all: readonly Segment[], event: TraceEvent): EventId | undefined {
  const segments = all.filter(({ start }) => start <= event.id);
  if (event.type !== 'write' || segments.length === 0) return undefined;
  const end = event.id - segments.at(-1)!.start;
  return lastChangeOf({ segments, end }, event.board.serial, event.key.name);
}

/** Everyone who wrote a key in these segments, unchanged writes included, in the order that they first did. */
export function* writersOf(
  segments: readonly Segment[],
  serial: number,
  key: string,
): Task<KeyWriter[]> {
  const writers = new Map<string, KeyWriter>();
  for (const [index, segment] of segments.entries()) {
    for (const [name, { writer, stack, writes, changes, last }] of talliesOf(
      segment,
      serial,
      key,
    )) {
      const before = writers.get(name);
      writers.set(name, {
        writer,
        stack: stack ?? segment.dictionary.sites.get(writer),
        captured: stack !== undefined,
        writes: writes + (before?.writes ?? 0),
        changes: changes + (before?.changes ?? 0),
        last,
      });
    }
    yield (index + 1) / segments.length;
  }
  return [...writers.values()];
}

type Tallies = Map<string, Omit<KeyWriter, 'captured'>>;

/** The last question that each segment was asked. A live list then reads only the newest again. */
const lastAsked = new WeakMap<Segment, { question: string; tallies: Tallies }>();

function talliesOf(segment: Segment, serial: number, key: string): Tallies {
  const question = `${serial} ${segment.settled} ${key}`;
  if (lastAsked.get(segment)?.question !== question) {
    lastAsked.set(segment, { question, tallies: tally(segment, serial, key) });
  }
  return lastAsked.get(segment)!.tallies;
}

function tally(segment: Segment, serial: number, key: string): Tallies {
  const { words, dictionary, settled } = segment;
  const { data, length } = segment.stretches;
  const tallies: Tallies = new Map();
  const cells = cellsOf(segment, serial, key);
  const stretches: number[] = [];
  let link = cells.length === 0 ? 0 : segment.bySerial.get(serial)!.owner.lastStretch;
  for (; link !== 0; link = data[link + EARLIER]) stretches.push(link);

  for (const stretch of stretches.reverse()) {
    const end = Math.min(settled, stretch + ROW < length ? data[stretch + ROW + AT] : settled);
    let cause = data[stretch + CAUSE];
    for (let at = data[stretch + AT]; at < end; at += lengthOf(words[at])) {
      const op = opOf(words[at]);
      if (isCause(op)) cause = at;
      if (op > Op.clearedUnset || !cells.includes(operandOf(words[at]))) continue;

      const number = writerOfCause(words, cause);
      const stack = segment.stacks.get(at);
      const name = `${number} ${stack ?? ''}`;
      const writer = dictionary.writers.get(number)!;
      const row = tallies.get(name) ?? { writer, stack, writes: 0, changes: 0, last: 0 };
      row.writes++;
      row.changes += +isChange(op);
      row.last = segment.start + at;
      tallies.set(name, row);
    }
  }
  return tallies;
}

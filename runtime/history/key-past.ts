import { GAME_WRITER, KeyField, lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import type { Value, ValueType } from '../values/value-type.ts';
import { valueAt } from '../values/words.ts';
import { AT, CAUSE, CellField, EARLIER, ROW, type Segment } from './segment.ts';

// One key's past within a segment: its state in the board event, then the chain of its changes.

/** The link of a key's last change before `end`, or 0 if it is as its board event left it. */
export function changeBefore(segment: Segment, cell: number, end: number): number {
  return segment.linkBefore(segment.cells.data[cell * ROW + CellField.last], end);
}

/** The offset of the value's words after a change, or -1 if the key was then unset. */
export function valueOffset(segment: Segment, cell: number, change: number): number {
  const { words } = segment;
  if (change !== 0) {
    const at = segment.chains.data[change + AT];
    return opOf(words[at]) === Op.cleared ? -1 : at + 1;
  }
  const first = segment.cells.data[cell * ROW + CellField.first];
  return (words[first + KeyField.status] & 1) === 0 ? -1 : first + KeyField.value;
}

export function valueAfter(
  segment: Segment,
  cell: number,
  type: ValueType,
  change: number,
): Value | undefined {
  const at = valueOffset(segment, cell, change);
  return at < 0 ? undefined : valueAt(type, segment.words, at, segment.dictionary.symbolName);
}

export function versionAfter(segment: Segment, cell: number, change: number): number {
  const first = segment.cells.data[cell * ROW + CellField.first];
  let version = segment.words[first + KeyField.status] >>> 1;
  for (let link = change; link !== 0; link = segment.chains.data[link + EARLIER]) version++;
  return version;
}

/** The number of the writer of a change; 0 if it came before recording began. */
export function writerOfChange(segment: Segment, cell: number, change: number): number {
  if (change !== 0) return writerAt(segment, segment.chains.data[change + AT]);
  return segment.words[segment.cells.data[cell * ROW + CellField.first] + KeyField.writer];
}

/** Its stretch is short, and starts with its cause, so a link need not hold that. */
function writerAt(segment: Segment, event: number): number {
  const { words, stretches } = segment;
  const stretch = segment.stretchAt(event);
  let cause = stretches.data[stretch + CAUSE];
  for (let at = stretches.data[stretch + AT]; at < event; at += lengthOf(words[at])) {
    if (isCause(opOf(words[at]))) cause = at;
  }
  return writerOfCause(words, cause);
}

export function tickOfChange(segment: Segment, cell: number, change: number): number | undefined {
  if (change !== 0) return segment.tickAt(segment.chains.data[change + AT]);
  if (writerOfChange(segment, cell, 0) === 0) return undefined;
  return segment.words[segment.cells.data[cell * ROW + CellField.first] + KeyField.tick];
}

/** Whether events of this op say who writes what follows them. */
export function isCause(op: number): boolean {
  return (op >= Op.writer && op <= Op.turn) || op === Op.step;
}

/** The number of the writer that the event at this offset names. */
export function writerOfCause(words: Int32Array, cause: number): number {
  const op = opOf(words[cause]);
  return op >= Op.writer && op <= Op.told ? operandOf(words[cause]) : GAME_WRITER;
}

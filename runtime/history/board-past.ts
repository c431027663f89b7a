import { describeDetail } from '../protocol/describe-detail.ts';
import { OBSERVER_WORDS, Op, operandOf, opOf } from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import type { Detail } from '../protocol/world-view.ts';
import { doubleAt } from '../values/words.ts';
import type { Segment } from './segment.ts';
import type { Form, StoredBoard } from './stored-board.ts';

// What a board had besides its values at some offset, found by replaying one of its chains.

export interface Activity {
  /** The offsets of the events that started the running actions, outermost first. */
  readonly running: readonly number[];
  /** What `setDoing` was last given. */
  readonly declared: string | undefined;
  /** The offset of that event, or 0. */
  readonly doingAt: number;
  /** The link of the last event that it takes in. */
  readonly link: number;
}

export function activityOf(segment: Segment, board: StoredBoard, end: number): Activity {
  const link = segment.linkBefore(board.lastAction, end);
  if (board.activity?.link === link) return board.activity;
  const { words } = segment;
  const running: number[] = [];
  let doingAt = 0;
  for (const at of segment.eventsBefore(link, end)) {
    if (opOf(words[at]) === Op.doing) doingAt = at;
    else followAction(words, running, at);
  }
  const declared = doingAt === 0 ? undefined : textAt(words, doingAt + 2);
  // A copy has no room to grow, which would be most of what is kept.
  return (board.activity = { running: running.slice(), doingAt, declared, link });
}

/** Brings a list of running actions past the start or the end of one, at this offset. */
export function followAction(words: Int32Array, running: number[], at: number): void {
  if (opOf(words[at]) === Op.actionStarted) {
    running.push(at);
  } else {
    const place = running.findLastIndex((start) => words[start + 1] === words[at + 2]);
    if (place >= 0) running.splice(place, 1);
  }
}

/** The labels of a key's observers, in the order added. */
export function observersOf(segment: Segment, form: Form, slot: number, end: number): string[] {
  const { words } = segment;
  const writers = new Map<number, number>();
  for (let index = 0; index < words[form.observersAt]; index++) {
    const at = form.observersAt + 1 + index * OBSERVER_WORDS;
    if (words[at] === slot) writers.set(words[at + 2], words[at + 1]);
  }
  for (const at of segment.eventsBefore(form.board.lastObserver, end)) {
    if (operandOf(words[at]) !== form.cell + 1 + slot) continue;
    if (opOf(words[at]) === Op.observerAdded) writers.set(words[at + 2], words[at + 1]);
    else writers.delete(words[at + 2]);
  }
  return [...writers.values()].map((writer) => nameOfWriter(segment, writer));
}

export function detailsOf(segment: Segment, form: Form, end: number): Detail[] {
  const { words } = segment;
  const inForce = new Map<string, number>();
  for (const at of segment.eventsBefore(form.board.lastDetail, end)) {
    if (at < form.at) continue;
    const name = `${words[at + 2]} ${words[at + 3]}`;
    if (opOf(words[at]) === Op.detail) inForce.set(name, at);
    else inForce.delete(name);
  }
  return [...inForce.values()].map((at) => detailAt(segment, at));
}

/** A detail that ended has no fields. */
export function detailAt(segment: Segment, at: number): Detail {
  const { words } = segment;
  const schema = segment.dictionary.schemas.get(words[at + 2])!;
  const fields = opOf(words[at]) === Op.detail ? schema.fields : [];
  const values = fields.map((_field, index) => doubleAt(words, at + 4 + index * 2));
  return describeDetail({ ...schema, fields }, words[at + 3], values);
}

export function nameOfWriter(segment: Segment, writer: number): string {
  return segment.dictionary.writers.get(writer)!.name;
}

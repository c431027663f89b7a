import { Op, opOf, OUTCOMES } from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import type { BoardInfo, KeyInfo } from '../protocol/world-view.ts';
import { activityOf, followAction, nameOfWriter } from './board-past.ts';
import { changeBefore, valueAfter } from './key-past.ts';
import { ABSENT, Lane, type Entry } from './lanes.ts';
import { AT, EARLIER, type Segment } from './segment.ts';
import { infoOf, type Form, type StoredBoard } from './stored-board.ts';

/** A lane of one board, which ends when the board is removed. */
abstract class BoardLane extends Lane {
  readonly #serial: number;

  constructor(serial: number) {
    super();
    this.#serial = serial;
  }

  protected read(segment: Segment, from: number): void {
    const board = segment.bySerial.get(this.#serial);
    if (board === undefined) return;
    const { removedAt } = board.owner;
    const entries = this.entriesOf(segment, board, from, Math.min(removedAt, segment.settled));
    if (removedAt >= from && removedAt < segment.settled) {
      entries.push({ at: removedAt, value: ABSENT, kind: 'state' });
    }
    this.addAll(segment, entries);
  }

  protected abstract entriesOf(
    segment: Segment,
    board: StoredBoard,
    from: number,
    end: number,
  ): Entry[];
}

/** The values of one key or variable. It follows the key's name and type through reloads. */
export class KeyLane extends BoardLane {
  readonly #key: KeyInfo;

  constructor(serial: number, key: KeyInfo) {
    super(serial);
    this.#key = key;
  }

  protected entriesOf(segment: Segment, board: StoredBoard, from: number, end: number): Entry[] {
    const { name, type } = this.#key;
    const { data } = segment.chains;
    const entries: Entry[] = [];
    for (let form: Form | undefined = board.form; form; form = form.earlier) {
      const { keys } = infoOf(segment, form);
      const slot = keys.findIndex((key) => key.name === name && key.type === type);
      const cell = form.cell + 1 + slot;
      let link = slot < 0 ? 0 : changeBefore(segment, cell, end);
      for (; link !== 0 && data[link + AT] >= from; link = data[link + EARLIER]) {
        const value = valueAfter(segment, cell, type, link);
        entries.push({ at: data[link + AT], value, kind: 'change' });
      }
      if (form.at < from || form.at >= end) continue;
      const value = slot < 0 ? ABSENT : valueAfter(segment, cell, type, 0);
      entries.push({ at: form.at, value, kind: 'state' });
    }
    return entries;
  }
}

/** What an agent was doing. An action that starts again is a new entry. */
export class DoingLane extends BoardLane {
  protected entriesOf(segment: Segment, board: StoredBoard, from: number, end: number): Entry[] {
    const { words, keyframeEnd } = segment;
    const first = Math.max(from, keyframeEnd);
    const activity = activityOf(segment, board, first);
    const running = [...activity.running];
    let { declared } = activity;
    const doing = (): string | undefined =>
      declared ??
      (running.length > 0 ? nameOfWriter(segment, words[running.at(-1)! + 1]) : undefined);

    const entries: Entry[] = [];
    if (board.addedAt >= from && board.addedAt < end) {
      entries.push({ at: board.addedAt, value: doing(), kind: 'state' });
    }
    for (const at of segment.eventsBefore(board.lastAction, end)) {
      if (at < first) continue;
      const op = opOf(words[at]);
      if (op === Op.doing) declared = textAt(words, at + 2);
      else followAction(words, running, at);
      if (op !== Op.doing && declared !== undefined) continue;
      const failed = op === Op.actionEnded && OUTCOMES[words[at + 3]] === 'failed';
      entries.push({ at, value: doing(), kind: failed ? 'failure' : 'change' });
    }
    return entries;
  }
}

/** What a history holds of one board. */
export interface Life {
  /** The board in its last form, then its variables. */
  readonly boards: readonly BoardInfo[];
  /** The first and the last tick on which it is known to have existed. */
  readonly from: number;
  readonly to: number;
}

export function lifeOf(segments: readonly Segment[], serial: number): Life | undefined {
  const holds = ({ bySerial, settled }: Segment): boolean =>
    (bySerial.get(serial)?.addedAt ?? Infinity) < settled;
  const first = segments.find(holds);
  const last = segments.findLast(holds);
  if (first === undefined || last === undefined) return undefined;
  const board = last.bySerial.get(serial)!;
  return {
    boards: [board, ...(board.variables ?? [])].map(({ form }) => infoOf(last, form)),
    from: first.tickAt(first.bySerial.get(serial)!.addedAt),
    to: last.tickAt(Math.min(board.removedAt, last.settled)),
  };
}

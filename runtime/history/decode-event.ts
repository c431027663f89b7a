import {
  BoardField,
  BoardReason,
  lengthOf,
  Op,
  operandOf,
  opOf,
  OUTCOMES,
} from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import type { BoardInfo, KeyInfo } from '../protocol/world-view.ts';
import { activityOf, detailAt, nameOfWriter } from './board-past.ts';
import { changeBefore, isCause, valueAfter, writerOfCause } from './key-past.ts';
import type { Segment } from './segment.ts';
import { infoOf } from './stored-board.ts';
import type { Located } from './stretches.ts';
import type { EventBody, EventId, SensorRun, TraceEvent } from './trace-event.ts';

const TEXT_TYPES = { [Op.note]: 'note', [Op.error]: 'error', [Op.refused]: 'refused' } as const;

/** An event as objects, or undefined for one that only serves the trace itself. */
export function decodeEvent(segments: readonly Segment[], event: Located): TraceEvent | undefined {
  const body = bodyOf(event);
  if (body === undefined) return undefined;
  const { segment, at, cause } = event;
  return {
    ...body,
    id: segment.start + at,
    tick: segment.tickAt(at),
    writer: segment.dictionary.writers.get(writerOfCause(segment.words, cause))!,
    trigger: triggerOf(segments, segment, cause),
    stack: segment.stacks.get(at),
  };
}

function bodyOf(event: Located): EventBody | undefined {
  const { segment, at } = event;
  const { words } = segment;
  const op = opOf(words[at]);
  const operand = operandOf(words[at]);
  const boardAt = (cell: number): BoardInfo => infoOf(segment, segment.formOf(cell));
  if (op <= Op.clearedUnset) return writeOf(event);

  switch (op) {
    case Op.unsetRead:
      return { type: 'unset-read', ...keyOf(segment, operand) };
    case Op.blocked:
      return { type: 'blocked', ...keyOf(segment, operand) };
    case Op.observerAdded:
    case Op.observerRemoved: {
      const type = op === Op.observerAdded ? 'observer-added' : 'observer-removed';
      return { type, ...keyOf(segment, operand), observer: nameOfWriter(segment, words[at + 1]) };
    }
    case Op.told: {
      const key = keyOf(segment, operandOf(words[at - words[at + 1]]));
      return { type: 'observer-told', ...key, observer: nameOfWriter(segment, operand) };
    }
    case Op.pass: {
      const board = operand === 0 ? undefined : boardAt(operand);
      return { type: 'sensor-pass', board, runs: runsOfPass(event) };
    }
    case Op.removed:
    case Op.posted:
      return { type: op === Op.removed ? 'removed' : 'posted', board: boardAt(operand) };
    case Op.board: {
      const form = segment.bySerial.get(words[at + BoardField.serial])!.formAt(at + 1);
      const isReload = words[at + BoardField.reason] === BoardReason.reloaded;
      return { type: isReload ? 'reloaded' : 'added', board: infoOf(segment, form) };
    }
    case Op.actionStarted: {
      const actor = segment.dictionary.writers.get(words[at + 1])!;
      return { type: 'action-started', board: boardAt(operand), action: actor.name, actor };
    }
    case Op.actionEnded:
      return {
        type: 'action-ended',
        board: boardAt(words[at + 1]),
        action: nameOfWriter(segment, words[at + 2]),
        actor: segment.dictionary.writers.get(words[at + 2])!,
        outcome: OUTCOMES[words[at + 3]],
        reason: textAt(words, at + 4) ?? '',
      };
    case Op.doing:
      return { type: 'doing', board: boardAt(words[at + 1]), doing: textAt(words, at + 2) };
    case Op.detail:
    case Op.detailEnded: {
      const detail = detailAt(segment, at);
      return { type: 'detail', board: boardAt(words[at + 1]), detail, ended: op !== Op.detail };
    }
    case Op.note:
    case Op.error:
    case Op.refused: {
      const board = words[at + 1] === 0 ? undefined : boardAt(words[at + 1]);
      return { type: TEXT_TYPES[op], board, text: textAt(words, at + 2) ?? '' };
    }
    default:
      return undefined;
  }
}

function keyOf(segment: Segment, cell: number): { board: BoardInfo; key: KeyInfo } {
  const form = segment.formOf(cell);
  const board = infoOf(segment, form);
  return { board, key: board.keys[cell - form.cell - 1] };
}

export function isChange(op: number): boolean {
  return op > Op.unchanged && op <= Op.cleared;
}

function writeOf({ segment, at }: Located): EventBody {
  const cell = operandOf(segment.words[at]);
  const { board, key } = keyOf(segment, cell);
  const changed = isChange(opOf(segment.words[at]));
  const previous = valueAfter(segment, cell, key.type, changeBefore(segment, cell, at));
  const value = valueAfter(segment, cell, key.type, changeBefore(segment, cell, at + 1));
  const told = segment.tellings.of(segment.words, at).map((telling) => {
    return nameOfWriter(segment, operandOf(segment.words[telling]));
  });
  return { type: 'write', board, key, value, previous, changed, told };
}

/** The sensors that ran, or whose answers were applied, in the pass at this place. */
export function runsOfPass({ segment, at: start, end }: Located): SensorRun[] {
  const { words, dictionary } = segment;
  const runs = new Map<number, boolean>();
  let writer = 0;
  for (let at = start + 1; at < end; at += lengthOf(words[at])) {
    const op = opOf(words[at]);
    if (op === Op.pass || op === Op.turn || op === Op.step) break;
    if (isCause(op)) writer = operandOf(words[at]);
    if (op === Op.sensorRan || op === Op.sensorApplied) runs.set(writer, false);
    else if (isChange(op) && runs.has(writer)) runs.set(writer, true);
  }
  return [...runs].map(([sensor, changed]) => ({
    sensor: dictionary.writers.get(sensor)!,
    changed,
  }));
}

function triggerOf(
  segments: readonly Segment[],
  segment: Segment,
  cause: number,
): EventId | undefined {
  const { words } = segment;
  const op = opOf(words[cause]);
  if (op === Op.told || op === Op.follower) return segment.start + cause - words[cause + 1];
  if (op !== Op.actor) return undefined;
  const { serial } = segment.formOf(words[cause + 1]).board;
  return startOfAction(segments, segment, serial, operandOf(words[cause]), cause);
}

/** The event that started an action that runs at this offset, if it is still held. */
function startOfAction(
  segments: readonly Segment[],
  from: Segment,
  serial: number,
  writer: number,
  end: number,
): EventId | undefined {
  for (let index = segments.lastIndexOf(from); ; index--) {
    const segment = segments[index];
    const board = segment.bySerial.get(serial);
    const running = board ? activityOf(segment, board, end).running : [];
    const start = running.findLast((at) => segment.words[at + 1] === writer);
    if (start === undefined) return undefined;
    if (start >= segment.keyframeEnd) return segment.start + start;
    if (!segments[index - 1]?.leadsTo(segment)) return undefined;
    end = segments[index - 1].settled;
  }
}

import { decodeEvent } from '../../runtime/history/decode-event.ts';
import { Moment } from '../../runtime/history/moment.ts';
import type { Segment } from '../../runtime/history/segment.ts';
import { infoOf } from '../../runtime/history/stored-board.ts';
import { eventsForward } from '../../runtime/history/stretches.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import type { BoardInfo, KeyInfo } from '../../runtime/protocol/world-view.ts';
import type { Entity, Value, ValueType } from '../../runtime/values/value-type.ts';
import { toJson } from './terminal.ts';

/** One line of an export. */
export interface Row {
  readonly tick: number;
  readonly time: number;
  /** `initial` is a value that a key already had where the recording starts, or after a gap. */
  readonly event: TraceEvent['type'] | 'initial' | 'clear' | 'unchanged';
  readonly entity?: Entity;
  /** The name of the agent or the shared board. */
  readonly board?: string;
  /** A variable's scopes come before its name, with dots. */
  readonly key?: string;
  readonly type?: ValueType;
  readonly value?: Value;
  readonly writerKind?: string;
  readonly writer?: string;
  readonly text?: string;
  readonly id?: number;
  readonly trigger?: number;
}

/** Every event, oldest first, decoded as it is asked for. */
export function* rowsOf(segments: readonly Segment[]): Generator<Row> {
  for (const [index, segment] of segments.entries()) {
    const sofar = segments.slice(0, index + 1);
    const before = segments[index - 1] as Segment | undefined;
    if (!before?.leadsTo(segment) || before.thinned) yield* initialRows(sofar);
    for (const located of eventsForward(segment)) {
      const event = decodeEvent(sofar, located);
      if (event === undefined) continue;
      const { tick, board, writer, id, trigger } = event;
      const key = 'key' in event ? event.key : undefined;
      const place = board && placeOf(segment, located.at + 1, board, key);
      yield {
        tick,
        time: segment.timeOf(tick),
        event: nameOf(event),
        entity: place?.entity,
        board: place?.board,
        key: place?.key,
        type: place?.type,
        value: event.type === 'write' ? event.value : undefined,
        writerKind: writer.kind,
        writer: writer.name,
        text: textOf(event),
        id,
        trigger,
      };
    }
  }
}

function* initialRows(segments: readonly Segment[]): Generator<Row> {
  const segment = segments.at(-1)!;
  const moment = new Moment({ segments, end: segment.keyframeEnd });
  const { tick, time, agents, shared } = moment;
  const boards = [...shared, ...agents.flatMap((agent) => [agent, ...moment.variablesOf(agent)])];
  for (const board of boards) {
    for (const [slot, key] of board.keys.entries()) {
      const value = moment.valueOf(board, slot);
      if (value === undefined) continue;
      const place = placeOf(segment, segment.keyframeEnd, board, key);
      yield { tick, time, event: 'initial', ...place, value };
    }
  }
}

function placeOf(
  segment: Segment,
  end: number,
  board: BoardInfo,
  key: KeyInfo | undefined,
): Pick<Row, 'entity' | 'board' | 'key' | 'type'> {
  const isVariable = board.role === 'variable';
  const owner = isVariable
    ? infoOf(segment, segment.bySerial.get(board.owner)!.formAt(end))
    : board;
  const named = key ?? (isVariable ? board.keys[0] : undefined);
  return {
    entity: board.role === 'shared' ? undefined : board.entity,
    board: owner.name,
    key: named && [...board.scope, named.name].join('.'),
    type: named?.type,
  };
}

function nameOf(event: TraceEvent): Row['event'] {
  if (event.type !== 'write') return event.type;
  return !event.changed ? 'unchanged' : event.value === undefined ? 'clear' : 'write';
}

function textOf(event: TraceEvent): string | undefined {
  if ('text' in event) return event.text;
  if ('observer' in event) return event.observer;
  switch (event.type) {
    case 'action-started':
      return event.action;
    case 'action-ended':
      return `${event.action} ${event.outcome}${event.reason && `: ${event.reason}`}`;
    case 'doing':
      return event.doing;
    case 'sensor-pass':
      return event.runs.map(({ sensor }) => sensor.name).join(', ');
    case 'detail': {
      const { schema, subject, fields } = event.detail;
      return toJson({ schema, subject, fields, ended: event.ended });
    }
    default:
      return undefined;
  }
}

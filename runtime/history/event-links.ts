import { lengthOf, Op, opOf } from '../protocol/events.ts';
import { decodeEvent } from './decode-event.ts';
import { isCause } from './key-past.ts';
import type { Segment } from './segment.ts';
import { locate } from './stretches.ts';
import { countBelow } from './table.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

// Follows the recorded links between events, backward and forward.

function segmentOf(segments: readonly Segment[], id: EventId): Segment | undefined {
  return segments.findLast(({ start }) => start <= id);
}

export function eventById(segments: readonly Segment[], id: EventId): TraceEvent | undefined {
  const segment = segmentOf(segments, id);
  const located = segment && locate(segment, id - segment.start);
  return located && decodeEvent(segments, located);
}

function tellings(segments: readonly Segment[], write: TraceEvent): TraceEvent[] {
  const segment = segmentOf(segments, write.id)!;
  return segment.tellings.of(segment.words, write.id - segment.start).flatMap((at) => {
    return eventById(segments, segment.start + at) ?? [];
  });
}

/** The event in which the observer that caused `effect` was told of this write. */
export function toldOf(
  segments: readonly Segment[],
  write: TraceEvent,
  effect: TraceEvent,
): TraceEvent | undefined {
  return tellings(segments, write).findLast(({ id, writer }) => {
    return id < effect.id && writer === effect.writer;
  });
}

/** An agent's starts and ends of actions before an event, newest first, as far as they are held. */
function* activityBefore(
  segments: readonly Segment[],
  { id, board }: TraceEvent,
): Generator<TraceEvent> {
  for (let index = segments.indexOf(segmentOf(segments, id)!); ; index--) {
    const segment = segments[index];
    const { start, words, keyframeEnd } = segment;
    const chain = segment.bySerial.get(board!.serial)?.lastAction;
    if (chain === undefined) return;
    for (const at of segment.eventsBefore(chain, id - start).reverse()) {
      if (at < keyframeEnd || opOf(words[at]) === Op.doing) continue;
      const event = eventById(segments, start + at);
      if (event !== undefined) yield event;
    }
    if (!segments[index - 1]?.leadsTo(segment)) return;
  }
}

/** The end of the innermost action that an agent ran before it started this one. */
export function endBefore(segments: readonly Segment[], start: TraceEvent): TraceEvent | undefined {
  let innermost: TraceEvent | undefined;
  for (const event of activityBefore(segments, start)) {
    const isEnd = event.type === 'action-ended';
    // Actions that start together are parents of this one, and those that end together are nested.
    if (innermost ? !isEnd || event.tick !== innermost.tick : !isEnd && event.tick !== start.tick)
      break;
    if (isEnd) innermost = event;
  }
  return innermost;
}

/** For an action that its parent aborted on being stopped itself: the end of that parent. */
export function parentAbortOf(
  segments: readonly Segment[],
  end: TraceEvent,
): TraceEvent | undefined {
  if (end.writer.kind !== 'action') return undefined;
  const segment = segmentOf(segments, end.id)!;
  const { lastAction } = segment.bySerial.get(end.board!.serial)!;
  for (const at of segment.eventsBefore(lastAction, segment.settled)) {
    if (segment.start + at <= end.id || opOf(segment.words[at]) === Op.doing) continue;
    const next = eventById(segments, segment.start + at);
    if (next?.type !== 'action-ended' || next.outcome !== 'aborted' || next.tick !== end.tick)
      break;
    // What set the parent's abort off must have come first, or the child's was the parent's choice.
    if (next.actor === end.writer) return (next.trigger ?? 0) < end.id ? next : undefined;
  }
  return undefined;
}

/** What an event set off, and what that set off in turn, oldest first. */
export function effectsOf(
  segments: readonly Segment[],
  event: TraceEvent,
  most: number,
): TraceEvent[] {
  const found = new Map<EventId, TraceEvent>();
  const open = [event];
  for (const cause of open) {
    for (const effect of directEffects(segments, cause)) {
      if (found.size === most || found.has(effect.id)) continue;
      found.set(effect.id, effect);
      open.push(effect);
    }
    if (found.size === most) break;
  }
  return [...found.values()].sort((one, other) => one.id - other.id);
}

function directEffects(segments: readonly Segment[], cause: TraceEvent): TraceEvent[] {
  const first = segmentOf(segments, cause.id)!;
  const effects = cause.type === 'write' ? tellings(segments, cause) : [];
  const write = cause.type === 'observer-told' ? eventById(segments, cause.trigger!) : undefined;
  if (write !== undefined) effects.push(...eventsUnder(segments, first, cause.id - first.start));

  // What waits, such as an abort, waits for the agent's next turn: in this segment or the next.
  for (const segment of segments.slice(segments.indexOf(first)).slice(0, 2)) {
    const { words, followers, start } = segment;
    for (let index = countBelow(followers, cause.id - start); index < followers.length; index++) {
      const at = followers[index];
      const trigger = start + at - words[at + 1];
      if (trigger === cause.id) effects.push(...eventsUnder(segments, segment, at));
      if (trigger !== write?.id) continue;
      // An observer that goes on after a nested call is credited with following the write.
      const resumed = eventsUnder(segments, segment, at);
      effects.push(...resumed.filter((event) => toldOf(segments, write, event)?.id === cause.id));
    }
  }
  return effects;
}

/** The events worth showing that are credited to the writer named at this offset. */
function eventsUnder(segments: readonly Segment[], segment: Segment, cause: number): TraceEvent[] {
  const { words, settled: end } = segment;
  const events: TraceEvent[] = [];
  for (let at = cause + lengthOf(words[cause]); at < end; at += lengthOf(words[at])) {
    if (isCause(opOf(words[at]))) break;
    const event = decodeEvent(segments, { segment, at, cause, end });
    if (event !== undefined && isTelling(event)) events.push(event);
  }
  return events;
}

function isTelling(event: TraceEvent): boolean {
  if (event.type === 'write') return event.changed;
  return !['sensor-pass', 'observer-added', 'observer-removed', 'detail'].includes(event.type);
}

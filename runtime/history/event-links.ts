import { lengthOf, opOf } from '../protocol/events.ts';
import { decodeEvent, tellingsOf } from './decode-event.ts';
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
  return tellingsOf(segment, write.id - segment.start).flatMap((at) => {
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
      if (found.size < most) open.push(effect);
    }
  }
  return [...found.values()].sort((one, other) => one.id - other.id);
}

function directEffects(segments: readonly Segment[], cause: TraceEvent): TraceEvent[] {
  const first = segmentOf(segments, cause.id)!;
  const effects = cause.type === 'write' ? tellings(segments, cause) : [];
  if (cause.type === 'observer-told')
    effects.push(...eventsUnder(segments, first, cause.id - first.start));

  // What waits, such as an abort, waits for the agent's next turn: in this segment or the next.
  for (const segment of segments.slice(segments.indexOf(first)).slice(0, 2)) {
    const { words, followers, start } = segment;
    for (let index = countBelow(followers, cause.id - start); index < followers.length; index++) {
      const at = followers[index];
      if (start + at - words[at + 1] === cause.id) {
        effects.push(...eventsUnder(segments, segment, at));
      }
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

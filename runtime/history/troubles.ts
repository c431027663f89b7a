import { Op, opOf, OUTCOMES } from '../protocol/events.ts';
import { eventById } from './event-links.ts';
import { AT, EARLIER, type Segment } from './segment.ts';
import { segmentsBack, type Place } from './stretches.ts';
import type { TraceEvent } from './trace-event.ts';

/** How far back they are looked for. A board that has none would cost the whole run. */
const RECENT_TICKS = 1024;

/** A board's recent refused writes, errors and failed actions, newest first. */
export function troublesOf(place: Place, serial: number, most: number): TraceEvent[] {
  const since = place.segments.at(-1)!.tickAt(place.end) - RECENT_TICKS;
  const troubles: TraceEvent[] = [];
  for (const [segment, end] of segmentsBack(place)) {
    if (troubles.length >= most || segment.lastTick <= since) break;
    const board = segment.bySerial.get(serial)?.owner;
    if (board === undefined) continue;
    const from = since < segment.firstTick ? 0 : segment.endOf(since);
    const offsets = [board.lastError, board.lastAction]
      .flatMap((head) => troublesIn(segment, head, from, end))
      .sort((one, other) => other - one);
    for (const at of offsets.slice(0, most - troubles.length)) {
      const event = eventById(place.segments, segment.start + at);
      if (event !== undefined) troubles.push(event);
    }
  }
  return troubles;
}

function troublesIn(segment: Segment, head: number, from: number, end: number): number[] {
  const { words } = segment;
  const { data } = segment.chains;
  const offsets: number[] = [];
  let link = segment.linkBefore(head, end);
  for (; link !== 0 && data[link + AT] >= from; link = data[link + EARLIER]) {
    const at = data[link + AT];
    const op = opOf(words[at]);
    const hasFailed = op === Op.actionEnded && OUTCOMES[words[at + 3]] === 'failed';
    if (hasFailed || op === Op.error || op === Op.refused) offsets.push(at);
  }
  return offsets;
}

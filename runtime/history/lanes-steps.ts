import { lengthOf } from '../protocol/events.ts';
import { decodeEvent } from './decode-event.ts';
import { AT, EARLIER, ROW, type Segment } from './segment.ts';
import { eventsBack, locate } from './stretches.ts';
import type { EventId } from './trace-event.ts';

/** Back in time, or forward. */
export type Direction = -1 | 1;

/** The last event before `from`: of one board and its variables, or else of the whole game. */
export function eventBefore(
  all: readonly Segment[],
  from: EventId,
  serial?: number,
): EventId | undefined {
  const segments = all.filter(({ start }) => start < from);
  const last = segments.at(-1);
  if (last === undefined) return undefined;
  const end = Math.min(from - last.start, last.settled);
  for (const located of eventsBack({ segments, end }, serial)) {
    const event = decodeEvent(segments, located);
    if (event !== undefined) return event.id;
  }
  return undefined;
}

/** The first event from `from` on. */
export function eventAfter(
  segments: readonly Segment[],
  from: EventId,
  serial?: number,
): EventId | undefined {
  for (const segment of segments) {
    const { start, settled, words } = segment;
    if (start + settled <= from) continue;
    const { data, length } = segment.stretches;
    for (const stretch of stretchesFrom(segment, from - start, serial)) {
      const end = Math.min(settled, stretch + ROW < length ? data[stretch + ROW + AT] : settled);
      for (let at = data[stretch + AT]; at < end; at += lengthOf(words[at])) {
        if (start + at >= from && decodeEvent(segments, locate(segment, at)!)) return start + at;
      }
    }
  }
  return undefined;
}

/** The stretches that hold an offset or come after it, oldest first. */
function* stretchesFrom(segment: Segment, at: number, serial?: number): Generator<number> {
  const { data, length } = segment.stretches;
  const first = Math.max(ROW, segment.stretchAt(at));
  if (serial === undefined) {
    for (let stretch = first; stretch < length; stretch += ROW) yield stretch;
    return;
  }
  const own: number[] = [];
  let stretch = segment.bySerial.get(serial)?.owner.lastStretch ?? 0;
  for (; stretch >= first; stretch = data[stretch + EARLIER]) own.push(stretch);
  yield* own.reverse();
}

import { lengthOf, opOf } from '../protocol/events.ts';
import { isCause } from './key-past.ts';
import { AT, CAUSE, EARLIER, ROW, type Segment } from './segment.ts';

/** A place in a run: some segments, oldest first, and how far into the last of them. */
export interface Place {
  readonly segments: readonly Segment[];
  readonly end: number;
}

/** Where an event lies, and the event that names its writer. */
export interface Located {
  readonly segment: Segment;
  readonly at: number;
  readonly cause: number;
  /** The place's end in this segment. */
  readonly end: number;
}

/** Each segment of a place with its end there, newest first. */
export function* segmentsBack({ segments, end }: Place): Generator<[Segment, number]> {
  for (let index = segments.length - 1; index >= 0; index--) {
    yield [segments[index], index === segments.length - 1 ? end : segments[index].settled];
  }
}

/** The events before a place, newest first: those in one board's stretches, or else all. */
export function* eventsBack(place: Place, serial?: number): Generator<Located> {
  let found = false;
  for (const [segment, end] of segmentsBack(place)) {
    const board = serial === undefined ? undefined : segment.bySerial.get(serial)?.owner;
    if (serial !== undefined && board === undefined) {
      if (found) return;
      continue;
    }
    found = true;
    const { data } = segment.stretches;
    let stretch = board?.lastStretch ?? segment.stretchAt(end - 1);
    for (; stretch > 0; stretch = board ? data[stretch + EARLIER] : stretch - ROW) {
      if (data[stretch + AT] < end) yield* eventsOf(segment, stretch, end).reverse();
    }
  }
}

/** The events of a segment after its keyframe, oldest first. */
export function* eventsForward(segment: Segment): Generator<Located> {
  for (let stretch = ROW; stretch < segment.stretches.length; stretch += ROW) {
    yield* eventsOf(segment, stretch, segment.settled);
  }
}

/** The event at an offset, if one starts there. */
export function locate(segment: Segment, at: number): Located | undefined {
  const stretch = segment.stretchAt(at);
  if (stretch <= 0 || at >= segment.settled) return undefined;
  const last = eventsOf(segment, stretch, at + 1).at(-1);
  return last?.at === at ? { ...last, end: segment.settled } : undefined;
}

function eventsOf(segment: Segment, stretch: number, end: number): Located[] {
  const { words, stretches } = segment;
  const next = stretch + ROW < stretches.length ? stretches.data[stretch + ROW + AT] : end;
  const events: Located[] = [];
  let cause = stretches.data[stretch + CAUSE];
  for (let at = stretches.data[stretch + AT]; at < next && at < end; at += lengthOf(words[at])) {
    if (isCause(opOf(words[at]))) cause = at;
    events.push({ segment, at, cause, end });
  }
  return events;
}

import { SegmentFlag } from './events.ts';
import type { Command } from './messages.ts';

// How a reader that has lost its connection goes on without a gap, and without any word twice.

/** How far a reader has got. */
export type TracePosition = Omit<Extract<Command, { type: 'seek' }>, 'type'>;

export const TRACE_START: TracePosition = { segment: 0, words: 0, thinned: false };

/** A reader's position once it has taken a batch. */
export function advanced(before: TracePosition, segment: number, batch: Int32Array): TracePosition {
  return segment === before.segment && before.words > 0
    ? { ...before, words: before.words + batch.length }
    : { segment, words: batch.length, thinned: opensThinned(batch) };
}

/** Counts off what a reader holds, as its segment is read again from the start. */
export class Replay {
  readonly #held: TracePosition;
  #left: number | undefined;

  constructor(held: TracePosition) {
    this.#held = held;
  }

  /** How many of a batch's first words are not to be sent. */
  skip(segment: number, batch: Int32Array): number {
    const held = this.#held;
    if (segment !== held.segment || held.words === 0) return 0;
    // A segment that was thinned meanwhile has other words, so the reader gets a gap in its place.
    this.#left ??= opensThinned(batch) === held.thinned ? held.words : Infinity;
    const known = Math.min(this.#left, batch.length);
    this.#left -= known;
    return known;
  }
}

function opensThinned(opening: Int32Array): boolean {
  return (opening[7] & SegmentFlag.thinned) !== 0;
}

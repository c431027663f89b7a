import type { Value } from '../values/value-type.ts';
import type { Direction } from './lanes-steps.ts';
import type { Segment } from './segment.ts';
import { countBelow } from './table.ts';
import type { Task } from './task.ts';
import type { EventId } from './trace-event.ts';

/** Nothing is known: the board or the key did not exist, or the tick fell in a gap. */
export const ABSENT: unique symbol = Symbol('absent');

/** `undefined` is an unset key, or an agent that does nothing. */
export type LaneValue = Value | undefined | typeof ABSENT;

/** A `state` is found in place, as in a keyframe. The others are events that one can go to. */
export type EntryKind = 'state' | 'change' | 'failure';

export interface Entry {
  /** An offset in its segment. */
  readonly at: number;
  readonly value: LaneValue;
  readonly kind: EntryKind;
}

/** The least and the greatest finite number of some entries. `least > most` if they have none. */
export interface Extent {
  least: number;
  most: number;
}

/** Entries whose extent is kept, so that a pixel costs about the same however many it covers. */
const BLOCK = 32;

/** One thing's values over a whole history. Each event is read once, however often it is drawn. */
export abstract class Lane {
  /** One item for each entry, oldest first. A value holds up to the next entry. */
  readonly ticks: number[] = [];
  readonly ids: EventId[] = [];
  readonly values: LaneValue[] = [];
  readonly kinds: EntryKind[] = [];
  /** The last tick that has been read. */
  lastTick = -1;
  /** Whether a value has ever been changed to another, or cleared. */
  varies = false;
  #end = -1;
  #reached = -1;
  #blocks: (Extent | undefined)[][] = [];

  /** Reads what is new, and forgets what was dropped. It may be abandoned at any yield. */
  *update(segments: readonly Segment[]): Task<void> {
    if (segments.length > 0) this.forget(segments[0]);
    for (const [index, segment] of segments.entries()) {
      const { start, settled } = segment;
      const from = segment.resumeFrom(this.#end);
      if (from < 0) continue;
      if (from === 0 && segment.origin !== this.#reached)
        this.add(this.lastTick, this.#end, ABSENT, 'state');
      this.read(segment, from);
      this.#reached = segment.reach;
      this.#end = start + settled;
      this.lastTick = segment.lastTick;
      yield (index + 1) / segments.length;
    }
  }

  /** The entry in force as a tick ended, or -1. */
  indexAt(tick: number): number {
    return countBelow(this.ticks, Math.floor(tick) + 1) - 1;
  }

  valueAt(tick: number): LaneValue {
    const index = this.indexAt(tick);
    return index < 0 || tick >= this.lastTick + 1 ? ABSENT : this.values[index];
  }

  /** The last change before `from`, or the first from there on. */
  changeFrom(from: EventId, direction: Direction): EventId | undefined {
    let index = countBelow(this.ids, from) - (direction < 0 ? 1 : 0);
    while (this.kinds[index] === 'state') index += direction;
    return this.ids[index];
  }

  /** The extent of the entries from `first` to `last`, along one axis if they are vectors. */
  extent(first: number, last: number, axis = 0): Extent {
    const blocks = (this.#blocks[axis] ??= []);
    const extent = { least: Infinity, most: -Infinity };
    for (let index = first; index <= last;) {
      // The newest entry may still change, so its block is never kept.
      if (index % BLOCK === 0 && index + BLOCK <= last) {
        const block = (blocks[index / BLOCK] ??= this.extent(index, index + BLOCK - 1, axis));
        widen(extent, block.least);
        widen(extent, block.most);
        index += BLOCK;
      } else {
        widen(extent, numberOf(this.values[index++], axis));
      }
    }
    return extent;
  }

  /** Adds the entries of a segment from this offset up to where it is settled. */
  protected abstract read(segment: Segment, from: number): void;

  protected add(tick: number, id: EventId, value: LaneValue, kind: EntryKind): void {
    const last = this.values.length === 0 ? ABSENT : this.values.at(-1);
    if (kind === 'state' && isSame(last, value)) return;
    this.varies ||= kind !== 'state' && last !== undefined;
    this.ticks.push(tick);
    this.ids.push(id);
    this.values.push(value);
    this.kinds.push(kind);
  }

  protected addAll(segment: Segment, entries: Entry[]): void {
    for (const { at, value, kind } of entries.sort((one, other) => one.at - other.at)) {
      this.add(segment.tickAt(at), segment.start + at, value, kind);
    }
  }

  /** Lets go of what came before the oldest segment, but for the entry in force at its start. */
  protected forget({ start }: Segment): void {
    const count = countBelow(this.ids, start) - 1;
    if (count < 0) return;
    this.kinds[count] = 'state';
    if (count === 0) return;
    for (const list of [this.ticks, this.ids, this.values, this.kinds]) list.splice(0, count);
    this.#blocks = [];
  }
}

/** A number, or one axis of a vector. NaN for anything else. */
export function numberOf(value: LaneValue, axis = 0): number {
  if (typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null) return NaN;
  return axis === 0 ? value.x : axis === 1 ? value.y : value.z;
}

function isSame(one: LaneValue, other: LaneValue): boolean {
  if (!(one instanceof Object && other instanceof Object)) return Object.is(one, other);
  return [0, 1, 2].every((axis) => Object.is(numberOf(one, axis), numberOf(other, axis)));
}

function widen(extent: Extent, number: number): void {
  if (!Number.isFinite(number)) return;
  if (number < extent.least) extent.least = number;
  if (number > extent.most) extent.most = number;
}

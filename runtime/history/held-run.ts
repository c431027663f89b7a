import { FORMAT_VERSION, lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import { describe } from '../values/describe.ts';
import { bytesOf, Cap } from './cap.ts';
import { Dictionary } from './dictionary.ts';
import { eventById } from './event-links.ts';
import { Indexer } from './indexer.ts';
import type { MomentView } from './moment-view.ts';
import { Moment } from './moment.ts';
import { Segment } from './segment.ts';
import { locate, type Place } from './stretches.ts';
import { expectSound, TraceError } from './trace-error.ts';
import type { EventId, TraceEvent } from './trace-event.ts';

/** The bytes that a history holds unless it is given another `keep`. */
export const DEFAULT_HISTORY_KEEP: number = 256 * 2 ** 20;

export interface HistoryOptions {
  /** The most bytes to hold before the oldest segments are thinned, and then dropped: 256 MB by default. */
  readonly keep?: number | 'all';
  /** The number of the segment with which this run counts as whole. */
  readonly firstSegment?: number;
}

export interface WholeOptions {
  /** Answer from what is held, even though some of the run was dropped. */
  readonly partial?: boolean;
}

/** Ticks that are not held exactly, both ends included. */
export interface Gap {
  readonly from: number;
  readonly to: number;
}

/** The segments of one run, as far as they were received and are kept, and the moments in them. */
export class HeldRun {
  readonly #cap: Cap;
  protected readonly firstSegment: number;
  readonly #dictionary = new Dictionary();
  /** Those whose keyframes are whole. It is replaced, never changed, since moments keep it. */
  #segments: readonly Segment[] = [];
  #indexer: Indexer | undefined;
  #latest: MomentView | undefined;
  #damagedSegment = -1;

  constructor({ keep = DEFAULT_HISTORY_KEEP, firstSegment = 0 }: HistoryOptions = {}) {
    this.#cap = new Cap(keep === 'all' ? Infinity : keep);
    this.firstSegment = firstSegment;
  }

  /** The most bytes to hold. Lowering it thins the past at once, and drops what still does not fit. */
  get keep(): number {
    return this.#cap.keep;
  }

  set keep(bytes: number) {
    if (!(typeof bytes === 'number' && bytes > 0)) {
      throw new RangeError(`A history keeps a number of bytes above 0, not ${describe(bytes)}.`);
    }
    this.#segments = this.#cap.change(this.#segments, bytes);
    // It would hold on to the segments that were let go.
    this.#latest = undefined;
  }

  /** The oldest tick that is held. */
  get firstTick(): number {
    return this.segments[0]?.firstTick ?? 0;
  }

  /** The newest tick that is held. */
  get lastTick(): number {
    return this.segments.at(-1)?.lastTick ?? 0;
  }

  /** The stretches between the first and the last tick that the reader fell too far behind to get. */
  get gaps(): Gap[] {
    const { segments } = this;
    return segments.slice(1).flatMap((next, index) => {
      const from = segments[index].lastTick;
      return segments[index].leadsTo(next)
        ? []
        : [{ from, to: Math.max(from, next.firstTick - 1) }];
    });
  }

  /** The stretches that have lost their noise, and hold only samples of numbers that kept moving. */
  get thinned(): Gap[] {
    const stretches: Gap[] = [];
    for (const { thinned, firstTick, lastTick } of this.segments) {
      if (!thinned) continue;
      const from = stretches.at(-1)?.to === firstTick - 1 ? stretches.pop()!.from : firstTick;
      stretches.push({ from, to: lastTick - 1 });
    }
    return stretches;
  }

  get eventCount(): number {
    return this.segments.reduce((sum, segment) => sum + segment.eventCount, 0);
  }

  /** An estimate of what recording last cost the game, in milliseconds a step, if a panel watched. */
  get overhead(): number | undefined {
    return this.#dictionary.overhead;
  }

  /** The memory that it takes. */
  get bytes(): number {
    return bytesOf(this.segments);
  }

  /** @internal Oldest first. */
  get segments(): readonly Segment[] {
    this.catchUp();
    return this.#segments;
  }

  /**
   * Takes in a batch. A damaged one throws a `TraceError`; what came before it stays, and the
   * history goes on from the next segment.
   */
  append(segment: number, words: Int32Array): void {
    if (segment === this.#damagedSegment) return;
    try {
      if (segment !== this.#indexer?.segment.number) this.#begin(segment, words);
      this.#cap.expectRoom(this.#indexer!.segment, words);
      this.#indexer!.append(words);
      this.#indexer!.segment.reserveIndex();
    } catch (error) {
      this.#damagedSegment = segment;
      throw error;
    } finally {
      this.#admit(words.length);
    }
  }

  /** The world as far as it has arrived. It is the same object until more does. */
  latest(): MomentView | undefined {
    const { segments } = this;
    const last = segments.at(-1);
    if (last !== undefined && this.#latest?.end !== last.start + last.settled) {
      this.#latest = new Moment({ segments, end: last.settled });
    }
    return this.#latest;
  }

  /** The world as a tick ended, or `undefined` if that tick is not held exactly. */
  at(tick: number): MomentView | undefined {
    const moment = this.near(tick);
    return moment?.thinned ? undefined : moment;
  }

  /** The same, but for a thinned tick it gives what is left of that, marked as `thinned`. */
  near(tick: number): MomentView | undefined {
    const place = this.placeOf(tick);
    return place && new Moment(place);
  }

  /** The world just after an event, which may be in the middle of a tick. */
  after(id: EventId): MomentView | undefined {
    const segments = this.segments.filter(({ start }) => start <= id);
    const segment = segments.at(-1);
    const at = id - (segment?.start ?? 0);
    if (segment === undefined || locate(segment, at) === undefined) return undefined;
    return new Moment({ segments, end: at + lengthOf(segment.words[at]) });
  }

  /** The event with this id, if it is held. */
  event(id: EventId): TraceEvent | undefined {
    return eventById(this.segments, id);
  }

  /** The game's time on a tick, in seconds, or `undefined` if the tick is not held. */
  timeOf(tick: number): number | undefined {
    const segment = this.segments.findLast(({ firstTick }) => firstTick <= tick);
    return segment && tick <= segment.lastTick ? segment.timeOf(tick) : undefined;
  }

  /** @internal Throws if any of the run is missing, so that a test cannot pass on a part of it. */
  wholeSegments({ partial = false }: WholeOptions = {}): readonly Segment[] {
    const { segments, gaps } = this;
    const lostStart = segments.length > 0 && segments[0].number !== this.firstSegment;
    const [thinned] = this.thinned;
    if (partial || (!lostStart && gaps.length === 0 && thinned === undefined)) return segments;
    const lost = lostStart
      ? `dropped, before tick ${this.firstTick}`
      : thinned
        ? `thinned, up to tick ${thinned.to}`
        : `dropped, at tick ${gaps[0].from}`;
    throw new Error(
      `Some of this run was ${lost}. Record it with record(ai) or { keep: 'all' }, ` +
        'or pass { partial: true } to use what is left.',
    );
  }

  /** @internal Where a tick ends, if it is held. */
  placeOf(tick: number): Place | undefined {
    const { segments } = this;
    const index = segments.findLastIndex(({ firstTick }) => firstTick <= tick);
    const segment = segments[index];
    if (index < 0 || !Number.isInteger(tick) || tick > segment.lastTick) return undefined;
    // The next segment starts on a later tick, so the rest of this one was lost.
    if (tick === segment.lastTick && index < segments.length - 1) return undefined;
    return { segments: segments.slice(0, index + 1), end: segment.endOf(tick) };
  }

  /** A live history fetches what is new here, before each query. */
  protected catchUp(): void {}

  /** @internal */
  protected exactPlaceOf(tick: number): Place {
    const place = this.placeOf(tick);
    if (place?.segments.at(-1)!.thinned) {
      throw new RangeError(
        `Tick ${tick} was thinned, so it is not held exactly. Use record(ai) or { keep: 'all' }.`,
      );
    }
    if (place !== undefined) return place;
    const gaps = this.gaps.map(({ from, to }) => `, but not ${from} to ${to}`).join('');
    throw new RangeError(
      `Tick ${describe(tick)} is not held. This history has ticks ${this.firstTick} to ` +
        `${this.lastTick}${gaps}.`,
    );
  }

  #begin(number: number, words: Int32Array): void {
    const opens = opOf(words[0]) === Op.segment && words.length >= lengthOf(words[0]);
    expectSound(opens && words[1] === number, 'the start of a segment');
    const version = operandOf(words[0]);
    if (version !== FORMAT_VERSION) {
      throw new TraceError(
        `This trace has format version ${version}, and this Boardsight reads version ` +
          `${FORMAT_VERSION}. Update Boardsight.`,
      );
    }
    const segment = new Segment(this.#dictionary, words);
    const last = this.#segments.at(-1);
    const follows = segment.origin >= (last ? Math.floor(last.start + last.settled) : 0);
    expectSound(follows && segment.firstTick >= (last?.lastTick ?? 0), 'the order of segments');
    last?.trim();
    if (last && !last.thinned) segment.reserveLike(last);
    this.#indexer = new Indexer(segment);
  }

  #admit(words: number): void {
    const segment = this.#indexer?.segment;
    if (segment === undefined || segment.keyframeEnd === 0) return;
    if (this.#segments.at(-1) !== segment) this.#segments = [...this.#segments, segment];
    this.#segments = this.#cap.apply(this.#segments, words);
  }
}

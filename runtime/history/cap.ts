import { RECORDING_LIMITS } from '../protocol/recording-format.ts';
import { Indexer } from './indexer.ts';
import { Segment } from './segment.ts';
import { findSource, Thinning } from './thinning/thinning.ts';
import { expectAtMost, TraceError } from './trace-error.ts';

/** How many old words may be thinned for each new one. */
const THINNING_PACE = 3;

/** The newest segment is never dropped, so these are what bound it. */
export const MAX_BATCH_BYTES: number = 64 * 2 ** 20;
export const MAX_SEGMENT_BYTES: number = 512 * 2 ** 20;

export function bytesOf(segments: readonly Segment[]): number {
  return segments.reduce((sum, segment) => sum + segment.bytes, 0);
}

/** Keeps a history under its bytes: first by thinning its oldest exact segments, then by dropping. */
export class Cap {
  #keep: number;
  readonly #thinning = new Thinning();
  /** The exact segment that was last offered for thinning. */
  #offered: Segment | undefined;
  #offeredNumber = -1;
  /** That of the thinned segment which is still growing. */
  #indexer: Indexer | undefined;

  constructor(keep: number) {
    this.#keep = keep;
  }

  get keep(): number {
    return this.#keep;
  }

  /** Gives the segments to keep under another cap. All that can be thinned is, before any is dropped. */
  change(all: readonly Segment[], keep: number): readonly Segment[] {
    this.#keep = keep;
    let segments = all;
    const canThin = (): boolean =>
      this.#thinning.isBusy || findSource(segments, this.#offeredNumber, keep) >= 0;
    while (this.#isOver(segments) && canThin()) segments = this.#thin(segments, Infinity);
    return this.apply(segments, 0);
  }

  /** Throws, before anything is copied, for a batch that there is no room for in its segment. */
  expectRoom(segment: Segment, { byteLength }: Int32Array): void {
    if (this.#keep === Infinity) return;
    expectAtMost(byteLength, MAX_BATCH_BYTES, 'bytes in one batch');
    expectAtMost(segment.bytes + byteLength, MAX_SEGMENT_BYTES, 'bytes in one segment');
  }

  /** Gives the segments to keep, after this many words were added. It changes no list. */
  apply(all: readonly Segment[], words: number): readonly Segment[] {
    if (this.#keep === Infinity) return all;
    let segments = this.#thin(all, words * THINNING_PACE);
    while (segments.length > 1 && this.#isOver(segments)) {
      if (segments[0] === this.#offered || segments[0] === this.#indexer?.segment) this.#abandon();
      segments = segments.slice(1);
    }
    return segments;
  }

  #isOver(segments: readonly Segment[]): boolean {
    return segments.length > RECORDING_LIMITS.segments || bytesOf(segments) > this.#keep;
  }

  #thin(segments: readonly Segment[], budget: number): readonly Segment[] {
    if (!this.#thinning.isBusy && !this.#offerSource(segments)) return segments;
    try {
      return this.#advance(segments, budget);
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
      // Segments that are each sound may still contradict one another. This one stays as it is.
      this.#abandon();
      return segments;
    }
  }

  #abandon(): void {
    this.#thinning.abandon();
    this.#offered = this.#indexer = undefined;
  }

  #advance(segments: readonly Segment[], budget: number): readonly Segment[] {
    const result = this.#thinning.advance(budget);
    if (result === undefined) return segments;

    const source = this.#offered!;
    this.#offered = undefined;
    if (result.begins) {
      this.#indexer?.segment.trim();
      this.#indexer = new Indexer(new Segment(source.dictionary, result.words));
    }
    const indexer = this.#indexer!;
    indexer.append(result.words);
    const replacement = result.begins ? [indexer.segment] : [];
    return segments.toSpliced(segments.indexOf(source), 1, ...replacement);
  }

  #offerSource(segments: readonly Segment[]): boolean {
    const index = findSource(segments, this.#offeredNumber, this.#keep);
    if (index < 0) return false;
    const source = segments[index];
    this.#offeredNumber = source.number;
    this.#offered = source;
    const words = source.settled;
    const pages = (): Int32Array[] => [source.words.subarray(0, words)];
    return this.#thinning.begin(
      { pages, words, ticks: source.lastTick - source.firstTick },
      this.#keep,
    );
  }
}

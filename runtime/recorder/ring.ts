import { findSource, Thinning } from '../history/thinning/thinning.ts';

// A page travels as one message. With its envelope it stays under 64 KiB, past which passing it on
// cost Chromium's browser process a third more.
const PAGE_WORDS = 15_872;

/** Whole events, up to `used`. */
export interface Page {
  readonly words: Int32Array;
  used: number;
  /** It must not be reused: a recording is being made of it, or it is not of the usual size. */
  lent: boolean;
}

interface StoredSegment {
  readonly number: number;
  readonly tick: number;
  readonly thinned: boolean;
  readonly pages: Page[];
  bytes: number;
}

/** Where a reader has got to. */
export class Cursor {
  /** The number of the segment that it is in; before the first read, the least that it wants. */
  segment: number;
  stored: StoredSegment | undefined;
  page = 0;
  at = 0;

  constructor(segment = 0) {
    this.segment = segment;
  }
}

/**
 * The segments that the game keeps: thinned ones, then exact ones. Pages are reused, so a full ring
 * allocates none.
 */
export class Ring {
  /** The bytes to stay under, as far as dropping whole segments allows. */
  keep: number;
  bytes = 0;
  readonly #segments: StoredSegment[] = [];
  readonly #spare: Page[] = [];
  readonly #beforeDrop: () => void;
  #thinning = new Thinning();
  /** The exact segment that was last offered for thinning. */
  #offered: StoredSegment | undefined;

  /** `beforeDrop` is the readers' last chance at the oldest exact segment. */
  constructor(keep: number, beforeDrop: () => void) {
    this.keep = keep;
    this.#beforeDrop = beforeDrop;
  }

  /** The number of the newest segment; -1 before the first. */
  get newest(): number {
    return this.#segments.at(-1)?.number ?? -1;
  }

  addSegment(tick: number): void {
    this.#segments.push({ number: this.newest + 1, tick, thinned: false, pages: [], bytes: 0 });
  }

  /** Adds an empty page of at least this many words to the newest segment. */
  addPage(words: number): Page {
    const size = Math.max(words, PAGE_WORDS);
    while (this.bytes + size * 4 > this.keep && this.#segments.length > 1) {
      // Thinning goes on from the segment before its source, so it cannot outlive either.
      if (this.#segments.indexOf(this.#offered!) <= 1) this.#thinning.abandon();
      this.#remove(0);
    }
    const spare = size === PAGE_WORDS ? this.#spare.pop() : undefined;
    const page = spare ?? { words: new Int32Array(size), used: 0, lent: size !== PAGE_WORDS };
    page.used = 0;
    this.#append(this.#segments.at(-1)!, page);
    return page;
  }

  /** Near the cap, thins about this many words of the oldest exact segment. */
  thin(budget: number): void {
    if (!this.#thinning.isBusy && !this.#offerSource()) return;
    const result = this.#thinning.advance(budget);
    if (result === undefined) return;

    const segments = this.#segments;
    const { number, tick } = this.#offered!;
    const index = segments.indexOf(this.#offered!);
    this.#remove(index);
    if (result.begins)
      segments.splice(index, 0, { number, tick, thinned: true, pages: [], bytes: 0 });
    const { words } = result;
    this.#append(segments[result.begins ? index : index - 1], {
      words,
      used: words.length,
      lent: true,
    });
  }

  /**
   * Moves a cursor over the next events and returns them, or nothing at the end. The words are only
   * lent. A cursor whose segment has gone goes on from the next that is left.
   */
  read(cursor: Cursor): Int32Array | undefined {
    for (;;) {
      const pages = cursor.stored?.pages ?? [];
      const page = pages[cursor.page] as Page | undefined;
      if (page !== undefined && cursor.at < page.used) {
        const words = page.words.subarray(cursor.at, page.used);
        cursor.at = page.used;
        return words;
      }
      if (cursor.page + 1 < pages.length) {
        cursor.page++;
      } else {
        const least = cursor.segment + (cursor.stored ? 1 : 0);
        if (least > this.newest) return undefined;
        cursor.stored = this.#segments.find(({ number }) => number >= least)!;
        cursor.segment = cursor.stored.number;
        cursor.page = 0;
      }
      cursor.at = 0;
    }
  }

  /** Each segment's events as they stand. The arrays never change, and nothing is copied. */
  snapshot(): Int32Array[][] {
    for (const { pages } of this.#segments) for (const page of pages) page.lent = true;
    return this.#segments.map(eventsOf);
  }

  /** Lets go of every page, so that whoever still holds the ring holds none of the past. */
  clear(): void {
    for (const { pages } of this.#segments.splice(0)) pages.length = 0;
    this.#spare.length = 0;
    this.#thinning = new Thinning();
    this.#offered = undefined;
    this.bytes = 0;
  }

  #offerSource(): boolean {
    const index = findSource(this.#segments, this.#offered?.number ?? -1, this.keep);
    if (index < 0) return false;
    const [source, next] = this.#segments.slice(index);
    this.#offered = source;
    return this.#thinning.begin(
      { pages: () => eventsOf(source), words: source.bytes / 4, ticks: next.tick - source.tick },
      this.keep,
    );
  }

  #append(segment: StoredSegment, page: Page): void {
    segment.pages.push(page);
    segment.bytes += page.words.byteLength;
    this.bytes += page.words.byteLength;
  }

  #remove(index: number): void {
    this.#beforeDrop();
    const [{ pages }] = this.#segments.splice(index, 1);
    for (const page of pages.splice(0)) {
      this.bytes -= page.words.byteLength;
      // Thinned pages take the place of spare ones, which would otherwise pile up beyond the cap.
      const hasRoom = this.bytes + (this.#spare.length + 1) * PAGE_WORDS * 4 <= this.keep;
      if (!page.lent && hasRoom) this.#spare.push(page);
    }
  }
}

function eventsOf({ pages }: StoredSegment): Int32Array[] {
  return pages.map(({ words, used }) => words.subarray(0, used));
}

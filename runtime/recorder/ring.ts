const PAGE_WORDS = 16_384;

/** Whole events, up to `used`. */
export interface Page {
  readonly words: Int32Array;
  used: number;
  /** A recording is being made of it, so it must not be reused. */
  lent: boolean;
}

interface StoredSegment {
  readonly number: number;
  readonly pages: Page[];
}

/** Where a reader has got to. */
export interface Cursor {
  segment: number;
  page: number;
  at: number;
}

/** The segments that the game keeps. Pages are reused, so a full ring allocates nothing. */
export class Ring {
  /** The bytes to stay under, as far as dropping whole segments allows. */
  keep: number;
  bytes = 0;
  readonly #segments: StoredSegment[] = [];
  readonly #spare: Page[] = [];
  readonly #beforeDrop: () => void;

  /** `beforeDrop` is the readers' last chance at the oldest segment. */
  constructor(keep: number, beforeDrop: () => void) {
    this.keep = keep;
    this.#beforeDrop = beforeDrop;
  }

  /** The number of the newest segment; -1 before the first. */
  get newest(): number {
    return this.#segments.at(-1)?.number ?? -1;
  }

  addSegment(): void {
    this.#segments.push({ number: this.newest + 1, pages: [] });
  }

  /** Adds an empty page of at least this many words to the newest segment. */
  addPage(words: number): Page {
    const size = Math.max(words, PAGE_WORDS);
    while (this.bytes + size * 4 > this.keep && this.#segments.length > 1) this.#dropOldest();
    const spare = size === PAGE_WORDS ? this.#spare.pop() : undefined;
    const page = spare ?? { words: new Int32Array(size), used: 0, lent: false };
    page.used = 0;
    this.bytes += size * 4;
    this.#segments.at(-1)!.pages.push(page);
    return page;
  }

  /**
   * Moves a cursor over the next events and returns them, or nothing at the end. The words are only
   * lent. A cursor whose segment was dropped goes on from the oldest that is left.
   */
  read(cursor: Cursor): Int32Array | undefined {
    const oldest = this.#segments[0].number;
    if (cursor.segment < oldest) Object.assign(cursor, { segment: oldest, page: 0, at: 0 });
    for (;;) {
      const { pages } = this.#segments[cursor.segment - oldest];
      const page = pages[cursor.page] as Page | undefined;
      if (page !== undefined && cursor.at < page.used) {
        const words = page.words.subarray(cursor.at, page.used);
        cursor.at = page.used;
        return words;
      }
      if (cursor.page + 1 < pages.length) {
        cursor.page++;
      } else if (cursor.segment < this.newest) {
        cursor.segment++;
        cursor.page = 0;
      } else {
        return undefined;
      }
      cursor.at = 0;
    }
  }

  /** Each segment's events as they stand. The arrays never change, and nothing is copied. */
  snapshot(): Int32Array[][] {
    return this.#segments.map(({ pages }) => {
      for (const page of pages) page.lent = true;
      return pages.map(({ words, used }) => words.subarray(0, used));
    });
  }

  #dropOldest(): void {
    this.#beforeDrop();
    for (const page of this.#segments.shift()!.pages) {
      this.bytes -= page.words.byteLength;
      if (page.words.length === PAGE_WORDS && !page.lent) this.#spare.push(page);
    }
  }
}

import { doubleAt } from '../../values/words.ts';
import { Thinner } from './thinner.ts';

/** A segment that will not grow any more. */
export interface Source {
  /** Gives arrays of whole events. */
  pages(): readonly Int32Array[];
  /** About how many words they have. */
  readonly words: number;
  readonly ticks: number;
}

/** A source that has been thinned, and can now be let go. */
export interface Thinned {
  readonly words: Int32Array;
  /** True if the words begin a segment; else they go on from those of the source before. */
  readonly begins: boolean;
}

/** Thinning starts at this share of a cap, so that it is done before anything must be dropped. */
const THIN_FROM = 0.8;
/** The share of a cap that stays exact, whatever else is kept. */
const EXACT_SHARE = 0.15;
/** Thinned segments are dropped whole, so each takes at most about this share of a cap. */
const SEGMENT_SHARE = 1 / 24;

/** Past this, thinning would cost a game more than a fraction of a millisecond in each step. */
const MOST_WORDS_A_TICK = 2 ** 16;
/** A source that shrinks less than this has little noise, and the next ones are not worth trying. */
const WORTHWHILE_SHRINKING = 2;
const SOURCES_SKIPPED = 32;

/** A segment as a ring or a history holds it. */
interface Held {
  readonly number: number;
  readonly thinned: boolean;
  readonly bytes: number;
}

/** The place of the segment to thin next, after the one of this number; or -1 if none is due. */
export function findSource(segments: readonly Held[], after: number, keep: number): number {
  let found = -1;
  let bytes = 0;
  for (let index = segments.length - 1; index >= 0; index--) {
    const segment = segments[index];
    if (bytes > keep * EXACT_SHARE && segment.number > after && !segment.thinned) found = index;
    bytes += segment.bytes;
  }
  return bytes > keep * THIN_FROM ? found : -1;
}

/** Thins one source after another, a little at a time, in the game's ring and in a history alike. */
export class Thinning {
  readonly #thinner = new Thinner();
  /** However small the cap, a thinned segment may grow to this many words: twice its keyframe. */
  #limit = 0;
  #pages: readonly Int32Array[] | undefined;
  #page = 0;
  #at = 0;
  #toSkip = 0;

  get isBusy(): boolean {
    return this.#pages !== undefined;
  }

  /** Takes up a source, unless it is not worth it. `keep` is the cap, in bytes. */
  begin(source: Source, keep: number): boolean {
    if (this.#toSkip-- > 0 || source.words > source.ticks * MOST_WORDS_A_TICK) return false;
    const pages = source.pages();
    const thinner = this.#thinner;
    const goesOn =
      thinner.end === doubleAt(pages[0], 2) &&
      thinner.length < Math.max(this.#limit, (keep / 4) * SEGMENT_SHARE);
    if (!goesOn) thinner.restart();
    this.#pages = pages;
    this.#page = 0;
    this.#at = 0;
    return true;
  }

  /** Reads about this many words of the source, and gives the result if that was the last of it. */
  advance(budget: number): Thinned | undefined {
    const pages = this.#pages!;
    const thinner = this.#thinner;
    while (this.#page < pages.length) {
      if (budget <= 0) return undefined;
      const page = pages[this.#page];
      const from = this.#at;
      this.#at = thinner.read(page, from, Math.min(page.length, from + budget));
      budget -= this.#at - from;
      if (this.#at < page.length) continue;
      this.#page++;
      this.#at = 0;
    }
    const begins = thinner.end === undefined;
    const words = thinner.finishSource();
    if (begins) this.#limit = words.length * 2;
    if (!begins && words.length * WORTHWHILE_SHRINKING > lengthOf(pages))
      this.#toSkip = SOURCES_SKIPPED;
    this.#pages = undefined;
    if (thinner.fits) return { words, begins };
    this.abandon();
    return undefined;
  }

  /** Gives up the source and the thinned segment, one of which was dropped. */
  abandon(): void {
    this.#thinner.end = undefined;
    this.#pages = undefined;
  }
}

function lengthOf(pages: readonly Int32Array[]): number {
  return pages.reduce((sum, page) => sum + page.length, 0);
}

import type { Banner } from './frame/banners.ts';
import type { SceneFeed } from './scene-feed.ts';
import { PALETTE } from './shapes/palette.ts';

/** Hands a finished recording to the user. */
export type Deliver = (bytes: Uint8Array, fileName: string) => void;

const DEFAULT_NOTE = 'Marked from the overlay';

/** How long the outcome of a save stays up. */
const SHOWN_MS = { saved: 5000, failed: 15_000 };

/** "Mark and save": puts a note in the trace, delivers the recording, and says how it is going. */
export class Saver {
  readonly #feed: SceneFeed;
  readonly #deliver: Deliver;
  #underWay = 0;
  #outcome: { banner: Banner; until: number } | undefined;

  constructor(feed: SceneFeed, deliver: Deliver) {
    this.#feed = feed;
    this.#deliver = deliver;
  }

  get isSaving(): boolean {
    return this.#underWay > 0;
  }

  get banners(): Banner[] {
    if (this.isSaving) return [{ text: 'Marked. Saving the recording…', colour: PALETTE.bright }];
    return this.#outcome && performance.now() < this.#outcome.until ? [this.#outcome.banner] : [];
  }

  /** Resolves to the file's name. */
  async save(note = DEFAULT_NOTE): Promise<string> {
    const fileName = fileNameOf(this.#feed.gameName, new Date());
    this.#underWay++;
    try {
      this.#deliver(await this.#feed.save(note), fileName);
      this.#tell({ text: `Saved ${fileName}`, colour: PALETTE.bright }, SHOWN_MS.saved);
      return fileName;
    } catch (error) {
      const words = `Not saved: ${(error as Error).message}`;
      this.#tell({ text: words, colour: PALETTE.wrong }, SHOWN_MS.failed);
      throw error;
    } finally {
      this.#underWay--;
    }
  }

  #tell(banner: Banner, milliseconds: number): void {
    this.#outcome = { banner, until: performance.now() + milliseconds };
  }
}

/** `village-2027-01-04-142359.boardsight`, by the tester's own clock. */
export function fileNameOf(game: string, date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
  const words = game.slice(0, 60).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? ['game'];
  return `${words.join('-')}-${stamp}.boardsight`;
}

import type { Summary } from '../protocol/recording-format.ts';
import type { RecordingSource } from '../protocol/recording-writer.ts';
import { History, type WholeOptions } from './history.ts';
import type { Segment } from './segment.ts';

/** A history that was opened from a file. It drops nothing of what the file holds. */
export class Recording extends History {
  /** What the game was called. */
  readonly name: string;
  #cutShort: boolean;

  /** @internal */
  constructor({ name, firstSegment, cutShort }: Summary) {
    super({ keep: 'all', firstSegment });
    this.name = name;
    this.#cutShort = cutShort;
  }

  /** Whether the end of the file was missing. The ticks up to `lastTick` are still exact. */
  get cutShort(): boolean {
    return this.#cutShort;
  }

  /** @internal */
  markCutShort(): void {
    this.#cutShort = true;
  }

  /** @internal */
  protected override sourceForSaving(name = this.name): RecordingSource {
    return { ...super.sourceForSaving(name), cutShort: this.#cutShort };
  }

  /** @internal */
  override wholeSegments(options: WholeOptions = {}): readonly Segment[] {
    if (!this.#cutShort || options.partial) return super.wholeSegments(options);
    throw new Error(
      `This recording was cut short after tick ${this.lastTick}. Get the whole file, or pass ` +
        '{ partial: true } to use what is left.',
    );
  }
}

import { signal, type Signal } from '@preact/signals';
import { openRecording } from '../../runtime/history/open-recording.ts';
import type { ProgressOptions } from '../../runtime/protocol/recording-pace.ts';
import { messageOf } from '../../runtime/values/describe.ts';
import { Game } from './game.ts';

/** A file that is being opened or saved. */
export interface Transfer {
  readonly verb: 'Opening' | 'Saving';
  readonly fileName: string;
  /** From 0 to 1. */
  readonly progress: Signal<number>;
  cancel(): void;
}

export interface Failure {
  readonly verb: Transfer['verb'];
  readonly fileName: string;
  readonly cause: string;
}

/** Opens and saves recordings. A failure leaves what is on show alone. */
export class RecordingFiles {
  readonly transfers: Signal<readonly Transfer[]> = signal([]);
  readonly failures: Signal<readonly Failure[]> = signal([]);
  readonly #onOpened: (game: Game) => void;

  constructor(onOpened: (game: Game) => void) {
    this.#onOpened = onOpened;
  }

  async open(files: readonly File[]): Promise<void> {
    this.failures.value = [];
    for (const file of files) {
      const history = await this.#run('Opening', file.name, (options) =>
        openRecording(file, options),
      );
      if (history === undefined) continue;
      const recording = { history, fileName: file.name, cutShort: history.cutShort };
      this.#onOpened(new Game({ name: history.name, origin: '', run: '' }, () => {}, recording));
    }
  }

  /** The panel's own history of a game as a file's bytes, unless that failed or was cancelled. */
  save(
    { name, trace: { history } }: Game,
    fileName: string,
  ): Promise<Uint8Array<ArrayBuffer> | undefined> {
    this.failures.value = [];
    return this.#run('Saving', fileName, (options) => history.save({ ...options, name }));
  }

  dispose(): void {
    for (const transfer of this.transfers.peek()) transfer.cancel();
  }

  async #run<Result>(
    verb: Transfer['verb'],
    fileName: string,
    work: (options: ProgressOptions) => Promise<Result>,
  ): Promise<Result | undefined> {
    const controller = new AbortController();
    const progress = signal(0);
    const transfer = { verb, fileName, progress, cancel: () => controller.abort() };
    this.transfers.value = [...this.transfers.peek(), transfer];
    try {
      return await work({
        signal: controller.signal,
        onProgress: (fraction) => (progress.value = Math.floor(fraction * 100) / 100),
      });
    } catch (error) {
      const failure = { verb, fileName, cause: messageOf(error) };
      if (!controller.signal.aborted) this.failures.value = [...this.failures.peek(), failure];
      return undefined;
    } finally {
      this.transfers.value = this.transfers.peek().filter((other) => other !== transfer);
    }
  }
}

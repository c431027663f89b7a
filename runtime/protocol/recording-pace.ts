const SLICE_MILLISECONDS = 2;

export interface ProgressOptions {
  /** Told how far the work has come, from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
  /** Ends the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Cuts long work into slices, between which the game and the page get their turn. */
export class Pace {
  /** From 0 to 1. It is reported after each slice. */
  progress = 0;
  readonly #options: ProgressOptions;
  #sliceStart = performance.now();

  constructor(options: ProgressOptions) {
    options.signal?.throwIfAborted();
    this.#options = options;
  }

  /** Gives way if this slice is used up. */
  async breathe(): Promise<void> {
    if (performance.now() - this.#sliceStart >= SLICE_MILLISECONDS) {
      this.#options.onProgress?.(this.progress);
      await nextTask();
      this.#sliceStart = performance.now();
    }
    this.#options.signal?.throwIfAborted();
  }

  finish(): void {
    this.#options.signal?.throwIfAborted();
    this.#options.onProgress?.(1);
  }
}

/**
 * A message, since a background tab slows timers to one a second. The channel is new each time,
 * since Node drains a busy port before it runs anything else.
 */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(0);
  });
}

/** Joins arrays of bytes into one, which for a whole file is long work too. */
export async function join(
  pieces: readonly Uint8Array[],
  pace: Pace,
): Promise<Uint8Array<ArrayBuffer>> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
    await pace.breathe();
  }
  return whole;
}

import type { Cursor, Ring } from './ring.ts';
import type { Tape } from './tape.ts';

/** How long a write between steps waits for the next step to carry it. */
const FLUSH_MILLISECONDS = 25;

/** Someone who reads the trace. */
export interface Reader {
  readonly cursor: Cursor;
  /** How many more bytes it will take. One batch may overdraw it. */
  credit: number;
  /** True for a reader that asks when it wants more. It is only pushed what is about to be dropped. */
  readonly pulls: boolean;
  /** The words are only lent. */
  take(segment: number, words: Int32Array): void;
}

/** Hands the ring's events to its readers. A slow reader costs the game nothing but a cursor. */
export class Outlet {
  readonly #ring: Ring;
  readonly #tape: Tape;
  readonly #settle: () => void;
  #readers: readonly Reader[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pumping = false;

  constructor(ring: Ring, tape: Tape, settle: () => void) {
    this.#ring = ring;
    this.#tape = tape;
    this.#settle = settle;
  }

  /** Whether anyone is waiting for events. */
  get isWatched(): boolean {
    return this.#readers.some(isWaiting);
  }

  add(reader: Reader): void {
    this.#readers = [...this.#readers, reader];
  }

  remove(reader: Reader): void {
    this.#readers = this.#readers.filter((other) => other !== reader);
  }

  /** Sends waiting readers all that they have credit for, and arranges to send what comes next. */
  flush(): void {
    this.#settle();
    if (this.#pumping || !this.isWatched) return;
    this.#tape.wake(this.#flushSoon);
    for (const reader of this.#readers) if (!reader.pulls) this.#pump(reader);
  }

  pull(reader: Reader): void {
    this.#settle();
    this.#pump(reader);
  }

  /** Called in the middle of a write, so it runs no code but that of readers that pull. */
  rescue(): void {
    for (const reader of this.#readers) if (reader.pulls) this.#pump(reader);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#tape.wake(undefined);
    this.#readers = [];
  }

  // A reader in the same thread may answer a batch at once, with a command that flushes again.
  #pump(reader: Reader): void {
    const wasPumping = this.#pumping;
    this.#pumping = true;
    try {
      while (reader.credit > 0) {
        const words = this.#ring.read(reader.cursor);
        if (words === undefined) break;
        reader.credit -= words.byteLength;
        reader.take(reader.cursor.segment, words);
      }
    } finally {
      this.#pumping = wasPumping;
    }
  }

  readonly #flushSoon = (): void => {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.flush();
    }, FLUSH_MILLISECONDS);
  };
}

function isWaiting(reader: Reader): boolean {
  return !reader.pulls && reader.credit > 0;
}

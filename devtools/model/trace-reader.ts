import { signal, type Signal } from '@preact/signals';
import { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import {
  advanced,
  TRACE_START,
  type TracePosition,
} from '../../runtime/protocol/trace-position.ts';
import { messageOf } from '../../runtime/values/describe.ts';

/** The most bytes that a game may have on their way to the panel. */
export const CREDIT_WINDOW = 4 * 2 ** 20;

/** Nobody reads faster than this, and a panel in the page shares the game's thread. */
const REFRESH_MS = 100;

/** Credit is granted a megabyte or more at a time. A small game needs that only every few seconds. */
const BUSY_MS = 50;

type Timer = ReturnType<typeof setTimeout>;

/** Takes a game's trace into a history, no faster than it is used, and only while it is watched. */
export class TraceReader {
  readonly history: History;
  /** The newest moment. It moves a few times a second, however fast batches arrive. */
  readonly latest: Signal<MomentView | undefined> = signal();
  /** Why a part of the trace could not be read. The history goes on from the next segment. */
  readonly damage: Signal<string | undefined> = signal();
  /** Whether anybody sees the panel. */
  readonly isWatched: Signal<boolean> = signal(false);
  /** How far the trace has come, for a game that comes back to go on from. */
  position: TracePosition = TRACE_START;
  readonly #grant: (bytes: number) => void;
  #owed = CREDIT_WINDOW;
  #grantedAt = -Infinity;
  #refreshedAt = -Infinity;
  #refreshTimer: Timer | undefined;
  #creditTimer: Timer | undefined;

  constructor(grant: (bytes: number) => void, history: History = new History()) {
    this.history = history;
    this.#grant = grant;
  }

  watch(watched: boolean): void {
    this.isWatched.value = watched;
    this.#scheduleCredit();
    this.#scheduleRefresh();
  }

  /** Whether the game has credit left. Its last batch may overdraw that. */
  get expectsMore(): boolean {
    return this.#owed < CREDIT_WINDOW;
  }

  /** Whether batches come so fast that other work on this thread would cost a gap. */
  get isBusy(): boolean {
    return performance.now() - this.#grantedAt < BUSY_MS;
  }

  take(segment: number, words: Int32Array): void {
    this.position = advanced(this.position, segment, words);
    this.#owed += words.byteLength;
    this.#read(() => this.history.append(segment, words));
    this.#scheduleCredit();
    this.#scheduleRefresh();
  }

  /** Sets the history's cap, and shows at once what that leaves of it. */
  keepAtMost(bytes: number): void {
    if (bytes === this.history.keep) return;
    this.#read(() => (this.history.keep = bytes));
    this.#refresh();
  }

  /** Shows all that has arrived, and leaves no timer behind. */
  finish(): void {
    this.watch(false);
    clearTimeout(this.#creditTimer);
    this.#refresh();
  }

  #scheduleRefresh(): void {
    if (!this.isWatched.peek()) return;
    const wait = this.#refreshedAt + REFRESH_MS - performance.now();
    this.#refreshTimer ??= setTimeout(() => this.#refresh(), Math.max(0, wait));
  }

  #refresh(): void {
    clearTimeout(this.#refreshTimer);
    this.#refreshTimer = undefined;
    this.#read(() => (this.latest.value = this.history.latest()));
    this.#refreshedAt = performance.now();
  }

  // A game in the same thread answers credit at once, so it is granted in a task of its own.
  #scheduleCredit(): void {
    if (!this.isWatched.peek() || this.#owed < CREDIT_WINDOW / 4) return;
    this.#creditTimer ??= setTimeout(() => {
      this.#creditTimer = undefined;
      if (!this.isWatched.peek()) return;
      const bytes = this.#owed;
      this.#owed = 0;
      this.#grantedAt = performance.now();
      this.#grant(bytes);
    });
  }

  #read(use: () => unknown): void {
    try {
      use();
    } catch (error) {
      this.damage.value = messageOf(error);
    }
  }
}

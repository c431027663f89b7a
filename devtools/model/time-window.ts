import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Playhead } from './playhead.ts';
import type { TraceReader } from './trace-reader.ts';

/** A stretch of the time axis. Tick `n` takes up all from `n` to `n + 1`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

const FEWEST_TICKS = 8;

/** The ticks that the timeline shows: all of them, until the user zooms. */
export class TimeWindow {
  /** All that the history holds. */
  readonly whole: ReadonlySignal<Range>;
  readonly shown: ReadonlySignal<Range>;
  readonly isZoomed: ReadonlySignal<boolean>;
  /** Whether a pointer is dragging along the axis. */
  readonly isHeld: ReadonlySignal<boolean>;
  readonly dispose: () => void;
  /** With `from` at infinity, it keeps to the newest tick. */
  readonly #zoom = signal<{ from: number; span: number }>();
  readonly #isLive: ReadonlySignal<boolean>;
  readonly #held = signal<Range>();

  constructor({ history, latest }: TraceReader, playhead: Playhead) {
    this.#isLive = playhead.isLive;
    this.whole = computed(() => {
      const to = (latest.value?.tick ?? 0) + 1;
      return { from: Math.min(history.firstTick, to - 1), to };
    });
    this.isZoomed = computed(() => this.#zoom.value !== undefined);
    this.isHeld = computed(() => this.#held.value !== undefined);
    const from = computed(() => this.#range().from);
    const to = computed(() => this.#range().to);
    // By its parts, so that scrubbing inside a zoomed window paints nothing anew.
    this.shown = computed(() => ({ from: from.value, to: to.value }));
    this.dispose = effect(() => {
      const tick = playhead.isLive.value ? Infinity : playhead.moment.value!.tick;
      untracked(() => this.#reveal(tick));
    });
  }

  /** Shows this many times fewer ticks, and keeps one place of the axis where it is. */
  zoom(factor: number, around: number): void {
    const { from, to } = this.shown.peek();
    const whole = this.whole.peek();
    const span = Math.max(FEWEST_TICKS, (to - from) / factor);
    const anchor = Math.min(to, Math.max(from, around));
    if (span >= whole.to - whole.from) this.fit();
    else this.#place(anchor - ((anchor - from) * span) / (to - from), span);
  }

  /** Moves by a share of its width. */
  pan(share: number): void {
    const { from, to } = this.shown.peek();
    if (this.isZoomed.peek()) this.#place(from + (to - from) * share, to - from);
  }

  fit(): void {
    this.#zoom.value = undefined;
  }

  /** Keeps the axis still under a pointer that drags, while the game adds ticks. */
  hold(isHeld: boolean): void {
    this.#held.value = isHeld ? this.shown.peek() : undefined;
  }

  #range(): Range {
    const zoom = this.#zoom.value;
    const whole = this.whole.value;
    if (zoom === undefined) return this.#held.value ?? whole;
    const from = Math.max(whole.from, Math.min(zoom.from, whole.to - zoom.span));
    return { from, to: from + zoom.span };
  }

  #place(from: number, span: number): void {
    const last = this.whole.peek().to - span;
    const follows = from >= last && this.#isLive.peek();
    this.#zoom.value = { from: follows ? Infinity : Math.min(from, last), span };
  }

  #reveal(tick: number): void {
    const span = this.#zoom.peek()?.span;
    if (span === undefined) return;
    const { from } = this.shown.peek();
    const isNear = tick > from - span / 4 && tick < from + span * 1.25;
    const nudged = Math.min(tick, Math.max(from, tick + 1 - span));
    this.#zoom.value = { from: isNear ? nudged : tick - span / 2, span };
  }
}

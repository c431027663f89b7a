import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { eventAfter, eventBefore, type Direction } from '../../runtime/history/lanes-steps.ts';
import type { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { EventId } from '../../runtime/history/trace-event.ts';

const FRAME_MS = 16;
/** Playback gives a tick its own time within these, so that a game with an odd clock plays too. */
const TICK_SECONDS = { least: 1 / 240, most: 1 };

interface Stop {
  readonly moment: MomentView;
  readonly event?: EventId;
}

/** The place in a game's history that every view shows. */
export class Playhead {
  readonly moment: ReadonlySignal<MomentView | undefined>;
  /** Whether it follows the newest tick. */
  readonly isLive: ReadonlySignal<boolean>;
  /** The event just after which it stands. Undefined at the end of a tick. */
  readonly event: ReadonlySignal<EventId | undefined>;
  /** The history has let go of this tick. The moment stays exact until the playhead leaves it. */
  readonly isDropped: ReadonlySignal<boolean>;
  readonly isPlaying: Signal<boolean> = signal(false);
  /** Seconds of the game for each second of playback. */
  readonly speed: Signal<number> = signal(1);
  readonly #history: History;
  readonly #stop = signal<Stop>();
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(history: History, latest: ReadonlySignal<MomentView | undefined>) {
    this.#history = history;
    this.moment = computed(() => this.#stop.value?.moment ?? latest.value);
    this.isLive = computed(() => this.#stop.value === undefined);
    this.event = computed(() => this.#stop.value?.event);
    this.isDropped = computed(() => {
      const stop = this.#stop.value;
      return !!stop && !!latest.value && stop.moment.end <= history.segments[0].start;
    });
  }

  goLive(): void {
    this.#jump(undefined);
  }

  /** Goes to the end of a tick. For one that is not held, it goes to the nearest that is. */
  goToTick(tick: number, direction?: Direction): void {
    const moment = this.#nearest(tick, direction);
    if (moment !== undefined) this.#jump({ moment });
  }

  /** Goes to just after an event. False if that is no longer held. */
  goToEvent(event: EventId): boolean {
    const moment = this.#history.after(event);
    if (moment !== undefined) this.#jump({ moment, event });
    return moment !== undefined;
  }

  /** Moves by ticks, over any gap. A step beyond the newest tick goes live. */
  stepTicks(count: number): void {
    const from = this.moment.peek()?.tick;
    if (from === undefined) return;
    // From the middle of a tick, the first step forward finishes that tick.
    const to = from + count - (count > 0 && this.event.peek() !== undefined ? 1 : 0);
    if (to > this.#history.lastTick) this.goLive();
    else this.goToTick(to, count < 0 ? -1 : 1);
  }

  /** Moves to the previous or next event of a board, or of the whole game. */
  stepEvent(direction: Direction, serial?: number): boolean {
    return this.seek(direction, (from) => {
      return (direction < 0 ? eventBefore : eventAfter)(this.#history.segments, from, serial);
    });
  }

  /** Goes to the event that `find` gives: the last before `from`, or the first from there on. */
  seek(direction: Direction, find: (from: EventId) => EventId | undefined): boolean {
    const end = this.moment.peek()?.end;
    if (end === undefined) return false;
    const found = find(direction < 0 ? (this.event.peek() ?? end) : end);
    return found !== undefined && this.goToEvent(found);
  }

  /** Plays the history back from here, or from its start when live, until it catches up. */
  play(): void {
    if (this.isLive.peek() || this.isDropped.peek()) this.goToTick(this.#history.firstTick);
    if (this.isLive.peek() || this.isPlaying.peek()) return;
    this.isPlaying.value = true;
    let owed = 0;
    let then = performance.now();
    this.#timer = setInterval(() => {
      const now = performance.now();
      owed = this.#advance(owed + ((now - then) / 1000) * this.speed.peek());
      then = now;
    }, FRAME_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.isPlaying.value = false;
  }

  togglePlay(): void {
    if (this.isPlaying.peek()) this.stop();
    else this.play();
  }

  /** Moves on by the ticks that fit in these seconds, and returns what is left of them. */
  #advance(seconds: number): number {
    const history = this.#history;
    const from = this.moment.peek()!.tick;
    let tick = from;
    for (; tick < history.lastTick; tick++) {
      const length = (history.timeOf(tick + 1) ?? 0) - (history.timeOf(tick) ?? Infinity);
      const cost = Math.min(TICK_SECONDS.most, Math.max(TICK_SECONDS.least, length));
      if (cost > seconds) break;
      seconds -= cost;
    }
    if (tick >= history.lastTick) this.goLive();
    else if (tick > from) this.#stop.value = { moment: this.#nearest(tick, 1)! };
    return seconds;
  }

  #nearest(wanted: number, direction?: Direction): MomentView | undefined {
    const history = this.#history;
    const tick = Math.min(history.lastTick, Math.max(history.firstTick, Math.round(wanted)));
    const gap = history.gaps.find(({ from, to }) => from <= tick && tick <= to);
    if (gap === undefined) return history.near(tick);
    const way = direction ?? (tick - gap.from < gap.to - tick ? -1 : 1);
    if (way < 0 && gap.from > history.firstTick) return this.#nearest(gap.from - 1, -1);
    return gap.to < history.lastTick ? this.#nearest(gap.to + 1, 1) : history.latest();
  }

  #jump(stop: Stop | undefined): void {
    batch(() => {
      this.stop();
      this.#stop.value = stop;
    });
  }
}

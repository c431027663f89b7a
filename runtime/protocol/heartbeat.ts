const PING_MILLISECONDS = 1000;

/** Counted in pings and not in time, because a breakpoint stops the pings but not the clock. */
const MAX_UNANSWERED_PINGS = 8;

/** In Node, lets the process end although this timer is set. */
export function inBackground<Timer>(timer: Timer): Timer {
  (timer as { unref?(): void }).unref?.();
  return timer;
}

/**
 * Notices a peer that went without a word, as in a crash. Peers answer from a message listener and
 * never from a timer, which the browser would slow down in a hidden page. Web Locks would be
 * quicker, but in Firefox a bridge and its panel do not see each other's.
 */
export class Heartbeat {
  readonly #timer: ReturnType<typeof setInterval>;
  #unanswered = 0;

  constructor(ping: () => void, onSilence: () => void) {
    this.#timer = setInterval(() => {
      this.#unanswered += 1;
      if (this.#unanswered > MAX_UNANSWERED_PINGS) onSilence();
      else ping();
    }, PING_MILLISECONDS);
    inBackground(this.#timer);
  }

  heard(): void {
    this.#unanswered = 0;
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}

import type { LinkMessage } from '../../runtime/protocol/link.ts';
import type { TraceReader } from './trace-reader.ts';

/** A burst has room for a breakpoint that holds every agent of a large game in one step. */
export const MESSAGE_LIMITS = { burst: 200_000, aSecond: 1000 } as const;

/** What one channel may send. Any frame of a page can pose as a game. */
export class Allowance {
  #left: number = MESSAGE_LIMITS.burst;
  #at = performance.now();

  /** Counts a message, and says what is wrong if it is one too many. */
  spend(message: LinkMessage, trace: TraceReader | undefined): string | undefined {
    // The trace is paced by credit instead, since a headless game may step very fast.
    if (message.type === 'batch' && trace !== undefined && message.words.length > 0) {
      return trace.expectsMore ? undefined : 'it sent more of its trace than was asked for';
    }
    const { burst, aSecond } = MESSAGE_LIMITS;
    const now = performance.now();
    this.#left = Math.min(burst, this.#left + ((now - this.#at) / 1000) * aSecond) - 1;
    this.#at = now;
    return this.#left < 0 ? `it kept sending more than ${aSecond} messages a second` : undefined;
  }
}

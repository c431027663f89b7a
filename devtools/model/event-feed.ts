import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';

/** How many events one reading may look at for each that it is to find. */
const EFFORT = 50;

export interface FeedPage {
  /** Newest first. */
  readonly events: readonly TraceEvent[];
  /** If older events were left unread, the oldest tick that was looked at. */
  readonly stoppedAt: number | undefined;
}

/** The newest events that pass a test. From moment to moment it reads only what is new. */
export class EventFeed {
  readonly #serial: number | undefined;
  readonly #accepts: (event: TraceEvent, moment: MomentView) => boolean;
  readonly #limit: number;
  #page: FeedPage = { events: [], stoppedAt: undefined };
  #end = -Infinity;

  constructor(
    serial: number | undefined,
    accepts: (event: TraceEvent, moment: MomentView) => boolean,
    limit: number,
  ) {
    this.#serial = serial;
    this.#accepts = accepts;
    this.#limit = limit;
  }

  read(moment: MomentView): FeedPage {
    if (moment.end === this.#end) return this.#page;
    if (moment.end < this.#end) this.#end = -Infinity;
    this.#page = this.#scan(moment);
    this.#end = moment.end;
    return this.#page;
  }

  #scan(moment: MomentView): FeedPage {
    const events: TraceEvent[] = [];
    let effort = this.#limit * EFFORT;
    for (const event of moment.events(this.#serial)) {
      if (event.id < this.#end) return this.#joinKnown(events);
      if (events.length === this.#limit || effort-- === 0) return { events, stoppedAt: event.tick };
      if (this.#accepts(event, moment)) events.push(event);
    }
    return { events, stoppedAt: undefined };
  }

  #joinKnown(fresh: readonly TraceEvent[]): FeedPage {
    const all = [...fresh, ...this.#page.events];
    return {
      events: all.slice(0, this.#limit),
      stoppedAt: all.at(this.#limit)?.tick ?? this.#page.stoppedAt,
    };
  }
}

import type { Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import type { DetailSink } from '../../agents/details.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import { CAUSE, Decider } from '../decider.ts';
import { REFRESH_SECONDS } from '../utility-details.ts';
import { Handicaps } from './handicaps.ts';
import { blame, CHOSEN, COMMITTED, tabulate } from './score-table.ts';
import type { Scorer } from './scorer.ts';

// A double in a field is an object of its own, and reading one for each agent misses the cache. So
// the time of the next refresh is a whole number of these parts of a second.
const BEATS = 16;

/** Stands for a table's cause until a debugger asks for it, or the table before is written over. */
const UNBLAMED = -2;

/** One agent's side of a utility set. */
export class Chooser extends Decider {
  readonly #scorer: Scorer;
  readonly #handicaps: Handicaps | undefined;
  #decideAt = 0;
  #refreshAt = 0;
  /** The choice in the table that is in force, and a hash of its vetoes and cooldowns. */
  #chosen = -1;
  #outline = -1;
  /**
   * Where the table before that one is kept, and the next will be. With both at hand, the cause of
   * a choice can wait for a debugger, and a new choice need not read memory that has gone cold.
   */
  #spare = 0;

  constructor(agent: Agent, scorer: Scorer) {
    super(agent, scorer, 2);
    this.#scorer = scorer;
    this.#handicaps = scorer.cools || scorer.draws ? new Handicaps(scorer) : undefined;
    this.#spare = this.first + scorer.told.length;
  }

  tick(delta: number): Status {
    const { agent } = this;
    this.attend();
    if (this.current < 0 || this.#scorer.decidesAlways === true || this.#isDue()) this.#decide();
    if (this.current < 0) return agent.fail('every option is vetoed or cooling down');
    const status = this.tickCurrent(delta);
    return status === 'failed' ? agent.fail(this.#scorer.options[this.current].failure) : status;
  }

  override release(): void {
    if (this.current >= 0)
      this.#handicaps?.coolDown(this.agent, this.#scorer.options[this.current]);
    super.release();
  }

  override describe(sink: DetailSink): void {
    this.#cause();
    super.describe(sink);
  }

  #isDue(): boolean {
    return this.agent.ai.time >= this.#decideAt;
  }

  #decide(): void {
    const { agent, current } = this;
    const scorer = this.#scorer;
    const chosen = scorer.decide(agent, current, this.#handicaps);
    const { outline } = scorer;
    const { time } = agent.ai;
    if (scorer.decidesAlways !== true) this.#decideAt = time + scorer.rules.interval - TIME_SLACK;
    if (chosen !== this.#chosen || outline !== this.#outline || time * BEATS >= this.#refreshAt) {
      this.#conclude(chosen, outline);
    }
    if (chosen !== current) this.switchTo(chosen);
  }

  /** Writes the decision down, and puts it in force if it is news. */
  #conclude(chosen: number, outline: number): void {
    const { agent, current, kept } = this;
    const scorer = this.#scorer;
    const next = this.#spare;
    const isSameChoice = this.hasTable && chosen === this.#chosen;
    // If this table turns out to be no news, the one in force stays, without the one before it.
    if (isSameChoice) this.#cause();
    if (chosen !== current && current >= 0) this.#handicaps?.drop(agent, scorer.options[current]);
    kept[next + CAUSE] = this.hasTable && !isSameChoice ? UNBLAMED : -1;
    kept[next + CHOSEN] = chosen;
    kept[next + COMMITTED] = current;
    tabulate(scorer, kept, next);
    this.#chosen = chosen;
    this.#outline = outline;
    this.#refreshAt = Math.floor((agent.ai.time + REFRESH_SECONDS) * BEATS);
    if (isSameChoice && !this.isNews(kept, next)) return;

    this.#spare = this.first;
    this.first = next;
    const cause = agent.tracer === null ? -1 : this.#cause();
    this.publish(cause < 0 ? undefined : scorer.factors[cause].source, isSameChoice);
  }

  /** The factor that brought about the table in force, or -1. */
  #cause(): number {
    const { kept, first } = this;
    if (kept[first + CAUSE] === UNBLAMED) {
      kept[first + CAUSE] = blame(this.#scorer, kept, this.#spare, first);
    }
    return kept[first + CAUSE] | 0;
  }
}

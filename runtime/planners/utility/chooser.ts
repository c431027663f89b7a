import type { Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import { CAUSE, Decider } from '../decider.ts';
import { REFRESH_SECONDS } from '../utility-details.ts';
import {
  CHOSEN,
  COMMITTED,
  FACTOR,
  FACTOR_WIDTH,
  FIRST_OPTION,
  LUCK,
  mix,
  OPTION_WIDTH,
  READY_AT,
  type Scorer,
} from './scorer.ts';

// A double in a field is an object of its own, and reading one for each agent misses the cache. So
// the time of the next refresh is a whole number of these parts of a second.
const BEATS = 16;

/** One agent's side of a utility set. */
export class Chooser extends Decider {
  readonly #scorer: Scorer;
  /** When each option's cooldown ends. Absent if none has one. */
  readonly #readyAt: Float64Array | undefined;
  /** Absent unless the pick is weighted. */
  readonly #luck: Float64Array | undefined;
  #decideAt = 0;
  #refreshAt = 0;
  /** A hash of the choice, the vetoes and the cooldowns in the table that is in force. */
  #outline = -1;

  constructor(agent: Agent, scorer: Scorer) {
    super(agent, scorer);
    const { options, rules } = scorer;
    const cools = options.some(({ cooldown }) => cooldown > 0);
    this.#scorer = scorer;
    this.#readyAt = cools ? new Float64Array(options.length) : undefined;
    this.#luck = rules.pick === 'weighted' ? new Float64Array(options.length) : undefined;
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
    this.#coolDown();
    super.release();
  }

  #isDue(): boolean {
    return this.agent.ai.time >= this.#decideAt;
  }

  #decide(): void {
    const { agent, current } = this;
    const scorer = this.#scorer;
    const { options } = scorer;
    let outline = scorer.score(agent);
    if (this.#readyAt !== undefined || this.#luck !== undefined) outline = this.#handicap(outline);

    // The running option is the one to beat. It seldom is beaten, so the test is predictable.
    let chosen = current;
    let best = current < 0 ? 0 : options[current].standing * scorer.bonus;
    let option = options[0];
    for (let place = 0; place < options.length; place++, option = option.next) {
      if (option.standing > best) {
        best = option.standing;
        chosen = place;
      }
    }
    if (best === 0) chosen = -1;
    const { time } = agent.ai;
    if (scorer.decidesAlways !== true) this.#decideAt = time + scorer.rules.interval - TIME_SLACK;
    outline = mix(outline, chosen + 1);
    if (chosen !== current || outline !== this.#outline || time * BEATS >= this.#refreshAt) {
      this.#conclude(chosen, outline);
    }
  }

  /** Works out each option's standing after cooldowns and luck, and adds the former to a hash. */
  #handicap(hash: number): number {
    const { agent, current } = this;
    const { table, options } = this.#scorer;
    const readyAt = this.#readyAt;
    const luck = this.#luck;
    let outline = hash;

    for (let place = 0, at = FIRST_OPTION; place < options.length; place++, at += OPTION_WIDTH) {
      let { score } = options[place];
      if (readyAt !== undefined) {
        const isCooling = agent.ai.time < readyAt[place] - TIME_SLACK;
        table[at + READY_AT] = isCooling ? readyAt[place] : 0;
        if (isCooling) outline = mix(outline, at);
        if (isCooling) score = 0;
      }
      if (luck !== undefined) {
        // An exponential race: the best of score times luck wins in proportion to its score. Luck
        // lasts for a run of the set, so that deciding again is not throwing the dice again.
        if (current < 0) luck[place] = -1 / Math.log(agent.random() + Number.MIN_VALUE);
        score *= table[at + LUCK] = luck[place];
      }
      options[place].standing = score;
    }
    return outline;
  }

  #conclude(chosen: number, outline: number): void {
    const { table, factors, options } = this.#scorer;
    const { current } = this;
    const former = this.kept[this.first + CHOSEN] | 0;
    const isChange = outline !== this.#outline || chosen !== former;
    const { time } = this.agent.ai;
    table[CHOSEN] = chosen;
    table[COMMITTED] = current;
    if (chosen !== current && current >= 0 && options[current].cooldown > 0) {
      this.#coolDown();
      table[readyField(current)] = this.#readyAt![current];
    }
    if (isChange || time * BEATS >= this.#refreshAt) {
      this.#scorer.tabulate();
      this.#outline = outline;
      this.#refreshAt = Math.floor((time + REFRESH_SECONDS) * BEATS);
      if (chosen !== former || this.isNews(table)) {
        const cause = this.#blame(chosen, former);
        table[CAUSE] = cause;
        const isSameChoice = this.hasTable && chosen === former;
        this.publish(table, cause < 0 ? undefined : factors[cause].source, isSameChoice);
      }
    }
    if (chosen !== current) this.switchTo(chosen);
  }

  /** The factor that has moved most in favour of a new choice since the table in force, or -1. */
  #blame(chosen: number, former: number): number {
    const { table, options, firstFactor } = this.#scorer;
    if (!this.hasTable || former === chosen) return -1;
    // Luck and cooldowns change a choice with no help from any factor.
    const isRedrawn = this.#luck !== undefined && this.current < 0;
    const isCooling = former >= 0 && this.current < 0 && table[readyField(former)] > 0;
    const isVetoOnly =
      isRedrawn || isCooling || (chosen >= 0 && this.kept[this.first + readyField(chosen)] > 0);
    let cause = -1;
    let most = isVetoOnly ? Number.MAX_VALUE : 1;

    for (let side = 0; side < 2; side++) {
      const place = side === 0 ? chosen : former;
      if (place < 0) continue;
      const { factors } = options[place];
      for (let at = 0; at < factors.length; at++) {
        const { index } = factors[at].definition;
        const field = firstFactor + index * FACTOR_WIDTH + FACTOR;
        const before = this.kept[this.first + field];
        const ratio = side === 0 ? table[field] / before : before / table[field];
        // A share of the mean can only bring the ratio closer to 1.
        if (!(ratio > most)) continue;
        const { share } = factors[at];
        const gain = share === 1 ? ratio : share === 0.5 ? Math.sqrt(ratio) : ratio ** share;
        if (gain > most) {
          most = gain;
          cause = index;
        }
      }
    }
    return cause;
  }

  #coolDown(): void {
    const { current } = this;
    if (current < 0 || this.#readyAt === undefined) return;
    this.#readyAt[current] = this.agent.ai.time + this.#scorer.options[current].cooldown;
  }
}

function readyField(place: number): number {
  return FIRST_OPTION + place * OPTION_WIDTH + READY_AT;
}

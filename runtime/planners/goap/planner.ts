import type { Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import { CAUSE, Decider } from '../decider.ts';
import { PLAN_SLOTS } from '../goap-details.ts';
import { hasAll, hasBit, setBit } from './bits.ts';
import { MET, OUTRANKED, PLANNED, Problem, UNREACHABLE, WAITING } from './problem.ts';
import type { SearchQueue } from './search-queue.ts';
import type { SolvingDomain } from './solving-domain.ts';

// Places in a detail. See goap-details.ts.
const GOAL = 2;
const LENGTH = 3;
const COST = 4;
const FIRST_GOAL = 5;

/** One agent's side of a GOAP planner. */
export class Planner extends Decider {
  readonly #domain: SolvingDomain;
  readonly #queue: SearchQueue;
  readonly #problem: Problem;
  /** The world state as of this turn. */
  readonly #holds: Int32Array;
  /** Until when each step is left out, after it failed. */
  readonly #barredUntil: Float64Array;
  /** The goal of the plan whose head is running, or -1. */
  #goal = -1;
  /** Whether something has happened that a search has not been asked about. */
  #isStale = true;
  #retryAt = 0;
  /** A fact whose change is not yet answered by a search, or -1. */
  #cause = -1;

  constructor(agent: Agent, domain: SolvingDomain) {
    super(agent, domain);
    this.#domain = domain;
    this.#queue = domain.queueOf(agent.ai);
    this.#problem = new Problem(domain);
    this.#holds = new Int32Array(domain.width);
    this.#barredUntil = new Float64Array(domain.operators.length);
  }

  tick(delta: number): Status {
    const { ai } = this.agent;
    const problem = this.#problem;
    this.attend();
    const hasChanged = this.#project();
    if (this.current >= 0 && this.#isHeadDone()) this.#dropPlan();
    if (ai.time >= this.#retryAt) this.#isStale = true;
    const isAsking = this.#isStale && this.#ask();
    this.#queue.serve(ai.tick);

    if (problem.stage === 'answered') this.#takeAnswer();
    else if (hasChanged || isAsking) this.#report(false);
    if (problem.stage === 'idle' && !this.#isStale) this.#cause = -1;
    return this.current < 0 ? this.#statusWithNoPlan() : this.#tickHead(delta);
  }

  /** A planner that ended by itself has nothing new to search for when it starts again. */
  override release(): void {
    const wasWorking = this.current >= 0 || this.#problem.stage !== 'idle';
    super.release();
    if (!wasWorking) return;
    this.#problem.stage = 'idle';
    this.#cause = -1;
    this.#dropPlan();
  }

  /** Reads the world state off the boards. True if it has changed. */
  #project(): boolean {
    const { sources, aims } = this.#domain;
    let cause = -1;
    let rank = Infinity;
    for (let fact = 0; fact < sources.length; fact++) {
      const holds = sources[fact].test(this.agent);
      if (!setBit(this.#holds, fact, holds)) continue;
      this.#isStale = true;
      // Of several changes, a lost want of the first goal says most, and then what bears on it.
      let own = 0;
      while (own < aims.length && !hasBit(aims[own].relevant, fact)) own++;
      const isLostWant = own < aims.length && !holds && hasBit(aims[own].wantBits, fact);
      own = own * 2 + (isLostWant ? 0 : 1);
      if (own < rank) {
        rank = own;
        cause = fact;
      }
    }
    if (cause >= 0 && this.hasTable) this.#cause = cause;
    return cause >= 0;
  }

  /** Asks for a plan: for any goal, or while a step runs, for one of a higher priority. */
  #ask(): boolean {
    const problem = this.#problem;
    const domain = this.#domain;
    const limit = this.#goal < 0 ? domain.aims.length : domain.aims[this.#goal].betters;
    if (this.#firstUnmet() >= limit) {
      problem.stage = 'idle';
    } else {
      // Starting over on a search that is under way could keep it at the front for ever.
      if (problem.stage === 'answered' || (problem.stage === 'asked' && problem.goal > 0))
        return false;
      problem.pose(this.agent, domain, this.#holds, this.#barredUntil, limit);
      if (problem.stage === 'asked') this.#queue.add(problem);
    }
    this.#isStale = false;
    this.#retryAt = Infinity;
    return true;
  }

  #takeAnswer(): void {
    const problem = this.#problem;
    const { aims, limits } = this.#domain;
    const { goal } = problem;
    const head = problem.plan[0];
    problem.stage = 'idle';
    // Costs, room to spare and failed steps change with no change of any fact.
    if (this.#firstUnmet() < goal) {
      this.#retryAt = this.agent.ai.time + limits.retrySeconds - TIME_SLACK;
    }
    if (goal === problem.limit) return this.#report(false);

    // The answer may be from an earlier tick.
    const isRunning = head === this.current;
    const isBarred = this.agent.ai.time < this.#barredUntil[head] - TIME_SLACK;
    if (
      hasAll(this.#holds, aims[goal].wantBits) ||
      isBarred ||
      !(isRunning || this.#canStart(head))
    ) {
      this.#isStale = true;
      return this.#report(false);
    }
    const isInterrupting = this.current >= 0;
    this.#goal = goal;
    this.#report(true);
    if (isRunning) return;
    this.switchTo(head);
    // The stop of the step that gave way may have taken what this one needs.
    if (isInterrupting && !this.#canStart(head)) this.#dropPlan();
  }

  #canStart(step: number): boolean {
    const { operators, sources } = this.#domain;
    const { needs } = operators[step];
    for (let at = 0; at < needs.length; at++) {
      if (!sources[needs[at]].test(this.agent)) return false;
    }
    return true;
  }

  /** The next plan waits for the next turn, when the sensors have seen what this step did. */
  #tickHead(delta: number): Status {
    const head = this.current;
    const status = this.tickCurrent(delta);
    if (status === 'failed') {
      this.#barredUntil[head] = this.agent.ai.time + this.#domain.limits.retrySeconds;
    }
    if (status !== 'running') {
      this.#cause = -1;
      this.#dropPlan();
    }
    return 'running';
  }

  #dropPlan(): void {
    this.#goal = -1;
    this.#isStale = true;
    this.#report(false);
    this.switchTo(-1);
  }

  #isHeadDone(): boolean {
    const { untilBits } = this.#domain.operators[this.current];
    return untilBits !== undefined && hasAll(this.#holds, untilBits);
  }

  #statusWithNoPlan(): Status {
    const goal = this.#firstUnmet();
    if (goal === this.#domain.aims.length) return 'succeeded';
    const { stage, verdicts, missing } = this.#problem;
    if (stage !== 'idle' || this.#isStale) return 'running';
    return this.agent.fail(this.#domain.failureOf(goal, verdicts[goal], missing[goal]));
  }

  #firstUnmet(): number {
    const { aims } = this.#domain;
    let goal = 0;
    while (goal < aims.length && hasAll(this.#holds, aims[goal].wantBits)) goal++;
    return goal;
  }

  #report(isNewPlan: boolean): void {
    const { table, aims, sources } = this.#domain;
    const { verdicts, missing, costs, plan, length, cost } = this.#problem;
    const planned = this.#goal;
    const isKept = planned >= 0 && !isNewPlan;
    table[CAUSE] = this.#cause;
    table[GOAL] = planned;
    table[LENGTH] = isNewPlan ? length : isKept ? this.kept[this.first + LENGTH] : 0;
    table[COST] = isNewPlan ? cost : isKept ? this.kept[this.first + COST] : 0;

    let at = FIRST_GOAL;
    for (let goal = 0; goal < aims.length; goal++) {
      let verdict = Math.max(WAITING, verdicts[goal]);
      if (planned >= 0 && goal >= planned) verdict = goal === planned ? PLANNED : OUTRANKED;
      if (hasAll(this.#holds, aims[goal].wantBits)) verdict = MET;
      table[at++] = verdict;
      table[at++] = verdict === UNREACHABLE ? missing[goal] : -1;
    }
    for (let step = 0; step < costs.length; step++) table[at++] = costs[step];
    for (let fact = 0; fact < sources.length; fact++) table[at++] = +hasBit(this.#holds, fact);
    for (let slot = 0; slot < PLAN_SLOTS; slot++, at++) {
      if (isKept) table[at] = this.kept[this.first + at];
      else table[at] = isNewPlan && slot < length ? plan[slot] : -1;
    }
    if (isNewPlan || this.isNews(table, 0)) {
      this.kept.set(table, this.first);
      this.publish(this.#cause < 0 ? undefined : sources[this.#cause]);
    }
  }
}

import { hasAll, hasBit } from './bits.ts';
import type { Aim, Domain } from './domain.ts';
import { LOWERING_MEETS, LOWERING_UNDOES, RAISING_MEETS, RAISING_UNDOES } from './fact.ts';
import { Frontier } from './frontier.ts';
import { CONFLICT, OUT_OF_BUDGET, PLANNED, UNREACHABLE, type Problem } from './problem.ts';

/** A* forward from the present state, over the facts and steps that can matter to one goal. */
export class Search {
  readonly #domain: Domain;
  readonly #frontier: Frontier;
  /** The steps that this search may use: the first `#usableCount`. */
  readonly #usable: Int32Array;
  #usableCount = 0;
  /** What each step makes hold, and cease to hold, from the state that this search starts in. */
  readonly #gains: Int32Array;
  readonly #losses: Int32Array;
  readonly #reached: Int32Array;
  /** For each want of the goal, the least that meeting it adds to a plan's cost. */
  readonly #shares: Float64Array;

  constructor(domain: Domain) {
    const { operators, facts, width, limits } = domain;
    this.#domain = domain;
    this.#frontier = new Frontier(limits.maxNodes, width);
    this.#usable = new Int32Array(operators.length);
    this.#gains = new Int32Array(operators.length * width);
    this.#losses = new Int32Array(operators.length * width);
    this.#reached = new Int32Array(width);
    this.#shares = new Float64Array(facts.length);
  }

  /** Seeks a plan for the problem's present goal, which is unmet. Gives the verdict. */
  run(problem: Problem): number {
    const aim = this.#domain.aims[problem.goal];
    this.#prepare(problem, aim);
    if (!this.#canReach(problem, aim)) {
      problem.missing[problem.goal] = this.#rootOfFailure(aim);
      return UNREACHABLE;
    }
    this.#shareOut(problem, aim);
    return this.#explore(problem, aim);
  }

  #prepare({ responses, costs }: Problem, { operators: useful, relevant }: Aim): void {
    const { operators, width } = this.#domain;
    this.#usableCount = 0;
    for (let at = 0; at < useful.length; at++) {
      if (costs[useful[at]] < Infinity) this.#usable[this.#usableCount++] = useful[at];
    }
    for (let word = 0; word < width; word++) {
      let raisingMeets = 0;
      let loweringMeets = 0;
      let raisingUndoes = 0;
      let loweringUndoes = 0;
      const end = Math.min(responses.length, (word + 1) * 32);
      for (let fact = word * 32; fact < end; fact++) {
        if (responses[fact] & RAISING_MEETS) raisingMeets |= 1 << fact;
        if (responses[fact] & LOWERING_MEETS) loweringMeets |= 1 << fact;
        if (responses[fact] & RAISING_UNDOES) raisingUndoes |= 1 << fact;
        if (responses[fact] & LOWERING_UNDOES) loweringUndoes |= 1 << fact;
      }
      for (let at = 0; at < this.#usableCount; at++) {
        const step = this.#usable[at];
        const { raised, lowered, made, unmade } = operators[step];
        const gains = (raised[word] & raisingMeets) | (lowered[word] & loweringMeets) | made[word];
        this.#gains[step * width + word] = gains & relevant[word];
        this.#losses[step * width + word] =
          (raised[word] & raisingUndoes) | (lowered[word] & loweringUndoes) | unmade[word];
      }
    }
  }

  /** Whether the goal could be met if no step undid anything. It spares a hopeless search. */
  #canReach({ holds }: Problem, { wantBits }: Aim): boolean {
    const { operators, width } = this.#domain;
    const reached = this.#reached;
    for (let word = 0; word < width; word++) reached[word] = holds[word];
    for (let news = 1; news !== 0;) {
      news = 0;
      for (let at = 0; at < this.#usableCount; at++) {
        const step = this.#usable[at];
        if (!hasAll(reached, operators[step].needBits)) continue;
        for (let word = 0; word < width; word++) {
          news |= this.#gains[step * width + word] & ~reached[word];
          reached[word] |= this.#gains[step * width + word];
        }
      }
      if (hasAll(reached, wantBits)) return true;
    }
    return false;
  }

  /** Goes from a want out of reach down through needs, to one that no step meets or into a circle. */
  #rootOfFailure({ wants }: Aim): number {
    const { operators, facts, width } = this.#domain;
    let fact = this.#firstUnreached(wants);
    for (let depth = 0; depth < facts.length; depth++) {
      let at = 0;
      while (at < this.#usableCount && !hasBit(this.#gains, fact, this.#usable[at] * width)) at++;
      if (at === this.#usableCount) break;
      fact = this.#firstUnreached(operators[this.#usable[at]].needs);
    }
    return fact;
  }

  #firstUnreached(facts: readonly number[]): number {
    let at = 0;
    while (hasBit(this.#reached, facts[at])) at++;
    return facts[at];
  }

  /** A step's cost is split among the wants that it meets, so their sum never overestimates. */
  #shareOut({ costs }: Problem, { wants }: Aim): void {
    const { width } = this.#domain;
    const shares = this.#shares;
    for (let want = 0; want < wants.length; want++) shares[want] = Number.MAX_VALUE;
    for (let at = 0; at < this.#usableCount; at++) {
      const step = this.#usable[at];
      let met = 0;
      for (let want = 0; want < wants.length; want++) {
        if (hasBit(this.#gains, wants[want], step * width)) met++;
      }
      for (let want = 0; met > 0 && want < wants.length; want++) {
        if (!hasBit(this.#gains, wants[want], step * width)) continue;
        shares[want] = Math.min(shares[want], costs[step] / met);
      }
    }
  }

  #explore(problem: Problem, { wants, wantBits, relevant }: Aim): number {
    const { operators, width, limits } = this.#domain;
    const frontier = this.#frontier;
    const { states, spent } = frontier;
    const gains = this.#gains;
    frontier.clear();
    for (let word = 0; word < width; word++) states[word] = problem.holds[word] & relevant[word];
    spent[0] = 0;
    frontier.isDraftWorthKeeping();
    frontier.keepDraft();

    for (let node = frontier.take(); node >= 0; node = frontier.take()) {
      const from = node * width;
      if (hasAll(states, wantBits, from)) return this.#answer(problem, node);
      for (let at = 0; at < this.#usableCount; at++) {
        const step = this.#usable[at];
        if (!hasAll(states, operators[step].needBits, from)) continue;
        const draft = frontier.count;
        let news = 0;
        for (let word = 0, own = step * width; word < width; word++, own++) {
          news |= gains[own] & ~states[from + word];
          states[draft * width + word] = (states[from + word] & ~this.#losses[own]) | gains[own];
        }
        // Needs and wants only ask for facts to hold, so a step that adds none is of no use.
        if (news === 0) continue;
        spent[draft] = spent[node] + problem.costs[step];
        if (!frontier.isDraftWorthKeeping()) continue;
        if (draft === limits.maxNodes) return OUT_OF_BUDGET;

        let estimate = spent[draft];
        for (let want = 0; want < wants.length; want++) {
          if (!hasBit(states, wants[want], draft * width)) estimate += this.#shares[want];
        }
        // It has lost a want that nothing brings back.
        if (estimate >= Number.MAX_VALUE) continue;
        frontier.estimates[draft] = estimate;
        frontier.parents[draft] = node;
        frontier.steps[draft] = step;
        frontier.keepDraft();
      }
    }
    return CONFLICT;
  }

  #answer(problem: Problem, last: number): number {
    const { parents, steps, spent } = this.#frontier;
    let length = 0;
    for (let node = last; node > 0; node = parents[node]) length++;
    problem.length = length;
    problem.cost = spent[last];
    for (let node = last; node > 0; node = parents[node]) {
      if (--length < problem.plan.length) problem.plan[length] = steps[node];
    }
    return PLANNED;
  }
}

import { hasAll } from './bits.ts';
import type { Domain } from './domain.ts';
import { PLANNED, WAITING, type Problem } from './problem.ts';
import type { Search } from './search.ts';

/**
 * Rations one planner's searches in one system. They run strictly in the order asked, in the turn
 * of whichever agent comes first, so nobody is starved under any governor.
 */
export class SearchQueue {
  readonly #domain: Domain;
  readonly #search: Search;
  #first: Problem | null = null;
  #last: Problem | null = null;
  #tick = -1;
  #left = 0;

  constructor(domain: Domain, search: Search) {
    this.#domain = domain;
    this.#search = search;
  }

  /** A problem that is in the queue already keeps its place. */
  add(problem: Problem): void {
    if (problem.isQueued) return;
    problem.isQueued = true;
    if (this.#last === null) this.#first = problem;
    else this.#last.next = problem;
    this.#last = problem;
  }

  /** Runs as many searches as this tick still allows. */
  serve(tick: number): void {
    if (this.#first === null) return;
    if (tick !== this.#tick) {
      this.#tick = tick;
      this.#left = this.#domain.limits.searchesPerStep;
    }
    while (this.#first !== null && this.#left > 0) {
      const problem: Problem = this.#first;
      if (problem.stage === 'asked' && !this.#solve(problem)) return;
      this.#first = problem.next;
      if (problem.next === null) this.#last = null;
      problem.next = null;
      problem.isQueued = false;
    }
  }

  /** Tries the unmet goals until one has a plan. False if the ration ran out first. */
  #solve(problem: Problem): boolean {
    const { aims } = this.#domain;
    for (; problem.goal < problem.limit; problem.goal++) {
      if (hasAll(problem.holds, aims[problem.goal].wantBits)) {
        problem.verdicts[problem.goal] = WAITING;
        continue;
      }
      if (this.#left === 0) return false;
      this.#left--;
      const verdict = this.#search.run(problem);
      problem.verdicts[problem.goal] = verdict;
      if (verdict === PLANNED) break;
    }
    problem.stage = 'answered';
    problem.isSolved = true;
    return true;
  }
}

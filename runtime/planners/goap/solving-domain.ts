import type { AiSystem } from '../../agents/ai-system.ts';
import { Domain } from './domain.ts';
import { CONFLICT, UNREACHABLE } from './problem.ts';
import { SearchQueue } from './search-queue.ts';
import { Search } from './search.ts';

/** A domain together with the means to search it. */
export class SolvingDomain extends Domain {
  readonly #search = new Search(this);
  readonly #queues = new WeakMap<AiSystem, SearchQueue>();
  /** Each is made once, because a stuck agent fails for the same reason on every turn. */
  readonly #failures = this.aims.map(() => new Map<number, string>());

  queueOf(ai: AiSystem): SearchQueue {
    let queue = this.#queues.get(ai);
    if (queue === undefined) this.#queues.set(ai, (queue = new SearchQueue(this, this.#search)));
    return queue;
  }

  /** Says why a goal has no plan. */
  failureOf(goal: number, verdict: number, missing: number): string {
    const id = verdict === UNREACHABLE ? missing : -verdict;
    let text = this.#failures[goal].get(id);
    if (text === undefined) {
      text = `no plan for "${this.aims[goal].goal.name}": ${this.#explain(verdict, missing)}`;
      this.#failures[goal].set(id, text);
    }
    return text;
  }

  #explain(verdict: number, missing: number): string {
    if (verdict === UNREACHABLE) return `no usable step leads to ${this.sources[missing].label}`;
    if (verdict === CONFLICT) return 'its steps undo what it or other steps need';
    return `the search ran out of its ${this.limits.maxNodes} nodes (raise maxNodes)`;
  }
}

import { checkCount, checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';

/** Decides how many agents think on a tick. Those that have waited longest go first. */
export interface Governor {
  /** How many should think. It must depend on the arguments alone. */
  count(tick: number, population: number): number;
  /** The number of agents that the game can afford on one tick. */
  readonly budget: number;
  /** An agent that has waited this many ticks thinks, whatever `count` says. */
  readonly maxInterval: number;
}

/** What the governor bought on the last step. The system reuses this object. */
export interface Schedule {
  population: number;
  /** How many agents had a turn. */
  thought: number;
  /** How many of those were beyond the budget, to keep `maxInterval`. */
  overBudget: number;
  /** The most ticks that any of them had waited: 1 if all thought on the tick before. */
  longestWait: number;
}

export function checkGovernor(governor: Governor): void {
  if (typeof governor?.count !== 'function' || !(governor.maxInterval >= 1)) {
    throw new TypeError(
      `A governor is what everyone() or roundRobin({ budget }) returns, not ${describe(governor)}.`,
    );
  }
}

/** Every agent thinks on every step. This is the default. */
export function everyone(): Governor {
  return { count: (_tick, population) => population, budget: Infinity, maxInterval: 1 };
}

/** Agents take turns, `budget` on each tick. `maxInterval`, in ticks, outranks the budget. */
export function roundRobin(options: { budget: number; maxInterval?: number }): Governor {
  checkOptions(options, 'roundRobin', ['budget', 'maxInterval']);
  const { budget, maxInterval = Infinity } = options;
  checkCount(budget, "roundRobin's budget");
  checkCount(maxInterval, "roundRobin's maxInterval");
  return {
    count: (_tick, population) => Math.max(budget, Math.ceil(population / maxInterval)),
    budget,
    maxInterval,
  };
}

import type { Contender } from '../measure.ts';
import { checksumOf } from '../utility/workload.ts';
import { FLAGS, RECIPES, startsWith, WANTED, type Flag, type Recipe } from './workload.ts';

// GOAP as a game would write it for itself: a forward uniform-cost search over plain objects, with
// a sorted open list and a set of the states seen. It is a baseline, not a published package.

type State = Record<Flag, boolean>;

function after(state: State, { raises, lowers }: Recipe): State {
  const next = { ...state };
  next[raises] = true;
  if (lowers) next[lowers] = false;
  return next;
}

function headOfPlan(start: State): number {
  const open = [{ state: start, cost: 0, head: -1 }];
  const seen = new Set<number>();
  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    const { state, cost, head } = node;
    if (state[WANTED]) return head;
    const id = FLAGS.reduce((bits, flag) => bits * 2 + +state[flag], 0);
    if (seen.has(id)) continue;
    seen.add(id);
    for (const [place, recipe] of RECIPES.entries()) {
      if (state[recipe.raises] || !recipe.needs.every((flag) => state[flag])) continue;
      open.push({
        state: after(state, recipe),
        cost: cost + recipe.cost,
        head: head < 0 ? place : head,
      });
    }
    open.sort((one, other) => other.cost - one.cost);
  }
  throw new Error('The workload always has a plan.');
}

export function baseline(agents: number): Contender {
  const taken = new Uint8Array(agents);
  const states = Array.from({ length: agents }, (_, agent) => {
    return Object.fromEntries(FLAGS.map((flag) => [flag, startsWith(agent, flag)])) as State;
  });
  return {
    step() {
      for (let agent = 0; agent < agents; agent++) {
        taken[agent] = headOfPlan(states[agent]);
        states[agent] = after(states[agent], RECIPES[taken[agent]]);
        states[agent][WANTED] = false;
      }
    },
    checksum: () => checksumOf(taken),
  };
}

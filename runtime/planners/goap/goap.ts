import { madeHere } from '../../agents/action-sites.ts';
import type { Action, AnyAction } from '../../agents/action.ts';
import { checkAmount, checkCount, checkOptions } from '../../values/checks.ts';
import { Decider } from '../decider.ts';
import { checkList, checkName } from '../part-checks.ts';
import { checkGoal, checkStep, type Goal, type Step } from './parts.ts';
import { Planner } from './planner.ts';
import { SolvingDomain } from './solving-domain.ts';

export interface GoapOptions {
  readonly goals: readonly Goal[];
  readonly steps: readonly Step[];
  /** The most world states that one search may make. 1,000 by default. */
  readonly maxNodes?: number;
  /** The most searches in one `ai.step`, for all of this planner's agents. 100 by default. */
  readonly searchesPerStep?: number;
  /** How long a failed step is left out, and a failed search stands. 0.5 by default. */
  readonly retrySeconds?: number;
}

/** A search's memory is taken up front: about 50 bytes a node. */
const MOST_NODES = 1_000_000;

/**
 * Finds the cheapest steps to the unmet goal with the highest priority, runs the first of them, and
 * plans again. It succeeds when every goal is met, and fails when no unmet goal has a plan.
 */
export function goap(name: string, options: GoapOptions): AnyAction {
  const owner = `GOAP planner "${checkName(name, 'A GOAP planner')}"`;
  checkOptions(options, `The ${owner}`, [
    'goals',
    'steps',
    'maxNodes',
    'searchesPerStep',
    'retrySeconds',
  ]);
  const { maxNodes = 1000, searchesPerStep = 100, retrySeconds = 0.5 } = options;
  checkCount(maxNodes, `The maxNodes of ${owner}`, MOST_NODES);
  checkCount(searchesPerStep, `The searchesPerStep of ${owner}`);
  checkAmount(retrySeconds, `The retrySeconds of ${owner}`);
  const goals = checkList(options.goals, `The goals of ${owner}`, 1).map((goal, place) => {
    return checkGoal(goal, place, owner);
  });
  const twin = goals.find((goal, at) => goals.findIndex((it) => it.name === goal.name) < at);
  if (twin !== undefined) throw new Error(`The ${owner} has two goals named "${twin.name}".`);
  const steps = checkList(options.steps, `The steps of ${owner}`, 1).map((step, place) => {
    return checkStep(step, place, owner);
  });
  const domain = new SolvingDomain(name, goals, steps, { maxNodes, searchesPerStep, retrySeconds });

  return madeHere<Action<Planner>>({
    name,
    createState: (agent, previous) => Decider.take(Planner, domain, agent, previous),
    tick: (_agent, planner, delta) => planner.tick(delta),
    stop: (_agent, planner) => planner.release(),
  });
}

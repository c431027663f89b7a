import type { DetailField } from '../agents/details.ts';
import type { ConditionDefinition } from './condition-details.ts';

// What a GOAP planner tells the debugger. Readers go by these names, and recordings hold them.
//
// A planner keeps one detail for each agent. The subject is 0, or counts up if one agent runs the
// same planner several times at once.
//
// Freshness: it is written when a step starts or ends, a verdict changes, or a condition starts or
// ceases to hold, so all of those are exact for the planner's latest turn. Costs are those of the
// latest search. It stays in force while the planner is not running, so look for the planner's name
// among the agent's running actions.

/** The name of every GOAP planner's schema. Planners differ in their definitions. */
export const GOAP_SCHEMA = 'goap';

/** The schema's `definition`. Every list of numbers holds places in `conditions`. */
export interface GoapDefinition {
  /** Also the name of the planner's action. */
  readonly name: string;
  /** The most world states that one search may make. */
  readonly maxNodes: number;
  /** The world state. A key's last writer leads on to the sensor behind it. */
  readonly conditions: readonly ConditionDefinition[];
  /** In the order in which they are tried: highest priority first. */
  readonly goals: readonly GoalDefinition[];
  readonly steps: readonly StepDefinition[];
}

interface GoalDefinition {
  readonly name: string;
  readonly priority: number;
  /** It is met when all of these hold. */
  readonly wants: readonly number[];
}

interface StepDefinition {
  readonly name: string;
  /** The name of the action that it runs. */
  readonly action: string;
  /** What must hold before it starts, its target included. */
  readonly needs: readonly number[];
  /** The need that stands for its target having been found. Absent if it has no target. */
  readonly target?: number;
  /** It is aborted once all of these hold. Empty if it runs until it ends by itself. */
  readonly until: readonly number[];
  /** What it can make hold. */
  readonly meets: readonly number[];
  /** What it can make cease to hold. */
  readonly undoes: readonly number[];
}

/** What became of a goal. The last three are the ways in which a search fails. */
export const GOAL_VERDICTS = [
  // All that it wants holds.
  'met',
  // The plan is for this goal.
  'planned',
  // The plan is for a goal that comes before it.
  'outranked',
  // Its search has not been run yet.
  'waiting',
  // It depends on its `missing` condition, which no usable step can bring about.
  'unreachable',
  // Each condition can be met, but the steps undo what others need.
  'conflict',
  // The search made `maxNodes` states before it found the cheapest plan.
  'out of budget',
] as const;

export type GoalVerdict = (typeof GOAL_VERDICTS)[number];

/** The fields that every detail starts with. */
export const GOAP_FIELDS: readonly DetailField[] = [
  // The `ai.time` at which it was written.
  { name: 'time' },
  // The condition whose change led to this detail, or -1. The detail's event follows from the last
  // change of that condition's key.
  { name: 'cause' },
  // The place of the goal whose plan's head is running, or -1 if no step is running.
  { name: 'goal' },
  // How many steps that plan has, and what they cost together. 0 with no plan.
  { name: 'length' },
  { name: 'cost' },
];

/** Then come these for each goal, named with its place: `verdict0`, `missing0`, `verdict1`… */
export const GOAL_FIELDS: readonly DetailField[] = [
  { name: 'verdict', choices: GOAL_VERDICTS },
  // For `unreachable`, the condition at the root of it. Otherwise -1.
  { name: 'missing' },
];

/**
 * Then `cost0`, `cost1`… for each step. Infinity if its cost function ruled it out, and NaN if it
 * was left out because it had just failed.
 */
export const STEP_FIELD = 'cost';

/** Then `holds0`, `holds1`… for each condition: 1 or 0. A need that is 0 is unmet. */
export const CONDITION_FIELD = 'holds';

/** Then `plan0` (the head), `plan1`…: places in `steps`, or -1 past the plan's end. */
export const PLAN_FIELD = 'plan';

/** How many of those there are. A longer plan's `length` and `cost` still count all of it. */
export const PLAN_SLOTS = 12;

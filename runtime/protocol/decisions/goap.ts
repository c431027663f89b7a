import * as v from 'valibot';
import {
  CONDITION_FIELD,
  GOAL_VERDICTS,
  PLAN_FIELD,
  PLAN_SLOTS,
  STEP_FIELD,
  type GoalVerdict,
  type GoapDefinition,
} from '../../planners/goap-details.ts';
import {
  conditionSchema,
  itemIn,
  numberIn,
  placeSchema,
  type Fields,
  type Verdict,
} from './parts.ts';

// Within one decision, each condition is one object, so lists of them can be compared.

export interface JudgedGoal {
  readonly name: string;
  readonly priority: number;
  readonly wants: readonly Verdict[];
  readonly verdict: GoalVerdict;
  /** For a goal that is unreachable: the condition that no usable step can bring about. */
  readonly missing: Verdict | undefined;
}

export interface PricedStep {
  readonly place: number;
  readonly name: string;
  readonly action: string;
  readonly needs: readonly Verdict[];
  readonly meets: readonly Verdict[];
  /** Infinity if its cost function ruled it out, and NaN if it had just failed. */
  readonly cost: number;
}

export interface GoapDecision {
  readonly is: 'goap';
  readonly name: string;
  readonly maxNodes: number;
  readonly goals: readonly JudgedGoal[];
  readonly steps: readonly PricedStep[];
  /** The goal that the plan is for. Undefined if there is no plan. */
  readonly goal: JudgedGoal | undefined;
  /** Its first steps, the running one first. `length` and `cost` count all of them. */
  readonly plan: readonly PricedStep[];
  readonly length: number;
  readonly cost: number;
  /** The condition whose change led to this decision. */
  readonly cause: Verdict | undefined;
}

const places = v.array(placeSchema);

const stepSchema = v.object({
  name: v.string(),
  action: v.string(),
  needs: places,
  until: places,
  meets: places,
  undoes: places,
});

export const goapSchema: v.GenericSchema<GoapDefinition> = v.pipe(
  v.object({
    name: v.string(),
    maxNodes: v.number(),
    conditions: v.array(conditionSchema),
    goals: v.array(v.object({ name: v.string(), priority: v.number(), wants: places })),
    steps: v.array(stepSchema),
  }),
  v.check(({ conditions, goals, steps }) => {
    const lists = [
      goals.map(({ wants }) => wants),
      steps.map(({ needs, meets }) => [needs, meets]),
    ];
    return lists.flat(3).every((place) => place < conditions.length);
  }, 'a goal or a step names a condition that is not there'),
);

export function decideGoap(definition: GoapDefinition, fields: Fields): GoapDecision {
  const verdicts = definition.conditions.map((condition, place) => {
    return { ...condition, holds: fields[`${CONDITION_FIELD}${place}`] === 1 };
  });
  const judge = (list: readonly number[]): Verdict[] => list.map((place) => verdicts[place]);
  const goals = definition.goals.map(({ name, priority, wants }, place) => ({
    name,
    priority,
    wants: judge(wants),
    verdict: GOAL_VERDICTS.find((known) => known === fields[`verdict${place}`]) ?? 'waiting',
    missing: itemIn(verdicts, fields, `missing${place}`),
  }));
  const steps = definition.steps.map(({ name, action, needs, meets }, place) => {
    const cost = numberIn(fields, `${STEP_FIELD}${place}`);
    return { place, name, action, needs: judge(needs), meets: judge(meets), cost };
  });
  const slots = Array.from({ length: PLAN_SLOTS }, (_, slot) => `${PLAN_FIELD}${slot}`);
  return {
    is: 'goap',
    name: definition.name,
    maxNodes: definition.maxNodes,
    goals,
    steps,
    goal: itemIn(goals, fields, 'goal'),
    plan: slots.flatMap((slot) => itemIn(steps, fields, slot) ?? []),
    length: numberIn(fields, 'length'),
    cost: numberIn(fields, 'cost'),
    cause: itemIn(verdicts, fields, 'cause'),
  };
}

export function unmetOf(conditions: readonly Verdict[]): Verdict[] {
  return conditions.filter(({ holds }) => holds === false);
}

export function hasFailed({ verdict }: JudgedGoal): boolean {
  return verdict === 'unreachable' || verdict === 'conflict' || verdict === 'out of budget';
}

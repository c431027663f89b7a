import { checkAction, type AnyAction } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import type { TargetKeys } from '../../agents/sensor.ts';
import type { Key } from '../../board/key.ts';
import { misfit } from '../../board/misuse.ts';
import { checkOptions } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';
import { fits, type Input } from '../../values/value-type.ts';
import { checkCondition, type KeyCondition } from '../conditions/key-condition.ts';
import { isSameSource, sourceOf, type KeyOrShared, type KeySource } from '../key-source.ts';
import { checkFiniteAmount, checkList, checkName, titleOf } from '../part-checks.ts';

/** A state of the board that an agent works towards. */
export interface Goal {
  readonly name: string;
  /** The unmet goal with the highest is planned for. Of equals, the one listed first. */
  readonly priority: number;
  /** It is met when all of these hold. */
  readonly wants: readonly KeyCondition[];
}

/** An action, with what the planner must know to use it. */
export interface Step {
  readonly action: AnyAction;
  /** 1 by default. A function is asked before each search; `Infinity` rules the step out. */
  readonly cost?: number | ((agent: Agent) => number);
  readonly needs?: readonly KeyCondition[];
  /** For an action that does not end by itself: it is aborted once all of these hold. */
  readonly until?: readonly KeyCondition[];
  /** Keys that it makes greater, true or set. */
  readonly raises?: readonly KeyOrShared[];
  /** Keys that it makes less, false or unset. */
  readonly lowers?: readonly KeyOrShared[];
  /** Keys that it gives a known value, such as a symbol. `undefined` is a clear. */
  readonly sets?: readonly (readonly [KeyOrShared, Input | undefined])[];
  /** A key that a target sensor writes, or the sensor's keys. The step needs it to be found. */
  readonly target?: KeyOrShared<Key<'vector3' | 'entity'>> | TargetKeys;
  /** Added to the cost for each unit between the agent and the target. */
  readonly costPerDistance?: number;
  /** What the debugger and errors call it. By default, its action's name. */
  readonly name?: string;
}

export interface Effect extends KeySource {
  readonly how: 'raises' | 'lowers' | 'sets';
  readonly value?: Input;
}

export interface CheckedGoal extends Goal {
  readonly title: string;
}

export interface CheckedStep {
  readonly name: string;
  readonly title: string;
  readonly action: AnyAction;
  readonly cost: NonNullable<Step['cost']>;
  readonly costPerDistance: number;
  readonly needs: readonly KeyCondition[];
  readonly until: readonly KeyCondition[];
  readonly effects: readonly Effect[];
  readonly target: KeySource | undefined;
}

export function checkGoal(goal: Goal, place: number, owner: string): CheckedGoal {
  const title = titleOf('goal', goal?.name, place, owner);
  checkOptions(goal, `The ${title}`, ['name', 'priority', 'wants']);
  const { name, priority } = goal;
  checkName(name, `The ${title}`);
  if (!Number.isFinite(priority)) {
    throw new RangeError(
      `The priority of ${title} must be a finite number, not ${describe(priority)}.`,
    );
  }
  return { name, title, priority, wants: checkConditions(goal.wants, 'wants', title, 1) };
}

export function checkStep(step: Step, place: number, owner: string): CheckedStep {
  const title = titleOf('step', step?.name ?? step?.action?.name, place, owner);
  checkOptions(step, `The ${title}`, [
    'action',
    'cost',
    'needs',
    'until',
    'raises',
    'lowers',
    'sets',
    'target',
    'costPerDistance',
    'name',
  ]);
  const { action, cost = 1, costPerDistance = 0, needs = [], target } = step;
  checkAction(action, `The action of ${title}`);
  if (typeof cost !== 'function') checkFiniteAmount(cost, `The cost of ${title}`);
  checkFiniteAmount(costPerDistance, `The costPerDistance of ${title}`);
  if (costPerDistance > 0 && target === undefined) {
    throw new TypeError(`The ${title} has a costPerDistance, but no target.`);
  }
  return {
    name: checkName(step.name ?? action.name, `The ${title}`),
    title,
    action,
    cost,
    costPerDistance,
    needs: checkConditions(needs, 'needs', title, 0),
    until: checkConditions(step.until ?? [], 'until', title, 0),
    effects: effectsOf(step, title),
    target: target === undefined ? undefined : targetOf(target, `The target of ${title}`),
  };
}

function checkConditions(
  given: readonly KeyCondition[],
  list: string,
  title: string,
  least: number,
): readonly KeyCondition[] {
  const conditions = checkList(given, `The ${list} of ${title}`, least);
  for (const one of conditions) checkCondition(one, `Each of the ${list} of ${title}`);
  return conditions;
}

function effectsOf(step: Step, title: string): Effect[] {
  const effects: Effect[] = [];
  for (const how of ['raises', 'lowers'] as const) {
    for (const key of checkList(step[how] ?? [], `What ${title} ${how}`)) {
      const source = sourceOf(key, `"${how}" in ${title}`);
      if (source.key.type === 'symbol') {
        throw new TypeError(
          `The ${title} ${how} "${source.key.name}", but symbols have no order. ` +
            'Use sets: [[key, value]].',
        );
      }
      effects.push({ ...source, how });
    }
  }
  for (const pair of checkList(step.sets ?? [], `What ${title} sets`)) {
    const [key, value] = checkList<unknown>(pair, `Each [key, value] that ${title} sets`);
    const source = sourceOf(key as KeyOrShared, `"sets" in ${title}`);
    if (value !== undefined && !fits(source.key.type, value)) {
      throw new TypeError(`In ${title}: ${misfit(source.key.name, source.key.type, value)}`);
    }
    effects.push({ ...source, how: 'sets', value: value as Input | undefined });
  }
  if (effects.length === 0) {
    throw new TypeError(`The ${title} has no effect. Give it raises, lowers or sets.`);
  }
  const twice = effects.find((one, at) => effects.findIndex((it) => isSameSource(it, one)) < at);
  if (twice !== undefined) {
    throw new TypeError(`The ${title} has two effects on "${twice.key.name}". Keep one.`);
  }
  return effects;
}

function targetOf(target: NonNullable<Step['target']>, role: string): KeySource {
  if (typeof target === 'function') {
    throw new TypeError(
      `${role} is a key, not a sensor. Add the sensor to the kind with addTarget and give its key, ` +
        'so that one search serves every planner.',
    );
  }
  const key = (target as TargetKeys | null)?.position ?? (target as KeyOrShared);
  return sourceOf(key, role, ['vector3', 'entity']);
}

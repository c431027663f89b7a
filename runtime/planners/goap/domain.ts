import type { AnyAction } from '../../agents/action.ts';
import type { DetailSchema } from '../../agents/details.ts';
import type { Key } from '../../board/key.ts';
import type { KeyCondition } from '../conditions/key-condition.ts';
import { hasEntity, isSet } from '../conditions/presence.ts';
import { numbered, type Repertoire } from '../decider.ts';
import {
  CONDITION_FIELD,
  GOAL_FIELDS,
  GOAP_FIELDS,
  GOAP_SCHEMA,
  PLAN_FIELD,
  PLAN_SLOTS,
  STEP_FIELD,
  type GoapDefinition,
} from '../goap-details.ts';
import { isSameSource, oneLayout, type KeySource } from '../key-source.ts';
import { bitsOf, wordsFor } from './bits.ts';
import { Fact } from './fact.ts';
import type { CheckedGoal, CheckedStep, Effect } from './parts.ts';

export interface Limits {
  readonly maxNodes: number;
  readonly searchesPerStep: number;
  readonly retrySeconds: number;
}

/** A step, with its conditions as places among the facts and as sets of bits. */
export interface Operator {
  readonly step: CheckedStep;
  readonly needs: readonly number[];
  readonly needBits: Int32Array;
  /** Absent for a step that runs until it ends by itself. */
  readonly untilBits: Int32Array | undefined;
  /** The facts about the keys that it raises, and about those that it lowers. */
  readonly raised: Int32Array;
  readonly lowered: Int32Array;
  /** The facts that hold, and that do not, for the values that it sets. */
  readonly made: Int32Array;
  readonly unmade: Int32Array;
  readonly meets: readonly number[];
  readonly undoes: readonly number[];
}

/** A goal, with the part of the domain that can matter to it. */
export interface Aim {
  readonly goal: CheckedGoal;
  readonly wants: readonly number[];
  readonly wantBits: Int32Array;
  /** How many goals have a higher priority. They come first. */
  readonly betters: number;
  readonly relevant: Int32Array;
  readonly operators: readonly number[];
}

/** What all agents of a GOAP planner share. */
export class Domain implements Repertoire {
  readonly schema: DetailSchema;
  readonly actions: readonly AnyAction[];
  readonly sources: KeyCondition[] = [];
  readonly facts: readonly Fact[];
  readonly operators: readonly Operator[];
  /** Highest priority first. */
  readonly aims: readonly Aim[];
  readonly limits: Limits;
  /** How many words a set of facts takes. */
  readonly width: number;
  /** The detail that is being written, for whichever agent that is. */
  readonly table: Float64Array;
  readonly told: Float64Array;
  readonly #checkLayout = oneLayout();

  constructor(name: string, goals: CheckedGoal[], steps: CheckedStep[], limits: Limits) {
    goals.sort((one, other) => other.priority - one.priority);
    const wants = goals.map((goal) => this.#placesOf(goal.wants, goal.title));
    const targets = steps.map(({ target, title }) => {
      return this.#placesOf(target === undefined ? [] : [foundAt(target)], title);
    });
    const needs = steps.map((step, at) => {
      return [...new Set([...targets[at], ...this.#placesOf(step.needs, step.title)])];
    });
    const until = steps.map((step) => this.#placesOf(step.until, step.title));
    this.facts = this.sources.map((condition) => new Fact(condition));
    this.width = wordsFor(this.facts.length);
    this.operators = steps.map((step, at) => this.#operatorOf(step, needs[at], until[at]));
    this.aims = goals.map((goal, at) => {
      const betters = goals.findIndex(({ priority }) => priority === goal.priority);
      return this.#aimOf(goal, wants[at], betters);
    });
    this.actions = steps.map((step) => step.action);
    this.limits = limits;

    const definition: GoapDefinition = {
      name,
      maxNodes: limits.maxNodes,
      conditions: this.sources.map((condition) => condition.toJSON()),
      goals: goals.map(({ name, priority }, at) => ({ name, priority, wants: wants[at] })),
      steps: this.operators.map(({ step: { name, action }, needs, meets, undoes }, at) => {
        return {
          name,
          action: action.name,
          needs,
          target: targets[at][0],
          until: until[at],
          meets,
          undoes,
        };
      }),
    };
    const fields = [
      ...GOAP_FIELDS,
      ...numbered(GOAL_FIELDS, goals.length),
      ...numbered([STEP_FIELD], steps.length),
      ...numbered([CONDITION_FIELD], this.facts.length),
      ...numbered([PLAN_FIELD], PLAN_SLOTS),
    ];
    const text = JSON.stringify(definition);
    this.schema = { name: GOAP_SCHEMA, subject: 'number', fields, definition: text };
    this.table = new Float64Array(fields.length);
    this.told = new Float64Array(fields.length);
  }

  /** Conditions that ask the same are one fact. */
  #placesOf(conditions: readonly KeyCondition[], title: string): number[] {
    const places = conditions.map((condition) => {
      this.#checkLayout(condition, `The ${title}`);
      const known = this.sources.findIndex((other) => asksTheSame(other, condition));
      return known < 0 ? this.sources.push(condition) - 1 : known;
    });
    return [...new Set(places)];
  }

  #operatorOf(step: CheckedStep, needs: number[], until: number[]): Operator {
    const touched = { raises: [] as number[], lowers: [] as number[] };
    const set = { made: [] as number[], unmade: [] as number[] };
    const meets: number[] = [];
    const undoes: number[] = [];
    for (const effect of step.effects) {
      this.#checkBoard(effect, step.title);
      for (const [place, fact] of this.facts.entries()) {
        if (!isSameSource(fact.condition, effect)) continue;
        if (effect.how === 'sets') {
          const holds = fact.holdsFor(effect.value);
          (holds ? set.made : set.unmade).push(place);
          (holds ? meets : undoes).push(place);
          continue;
        }
        const { direction } = fact.condition;
        const way = effect.how === 'raises' ? 'up' : 'down';
        touched[effect.how].push(place);
        fact.isMoved = true;
        if (direction === way || (direction === 'either' && fact.isNumber)) meets.push(place);
        if (direction !== way) undoes.push(place);
      }
    }
    const bits = (places: number[]): Int32Array => bitsOf(places, this.width);
    return {
      step,
      needs,
      needBits: bits(needs),
      untilBits: until.length === 0 ? undefined : bits(until),
      raised: bits(touched.raises),
      lowered: bits(touched.lowers),
      made: bits(set.made),
      unmade: bits(set.unmade),
      meets,
      undoes,
    };
  }

  /** An effect that forgot its shared board would silently meet nothing. */
  #checkBoard(effect: Effect, title: string): void {
    const readers = this.sources.filter(({ key }) => key === effect.key);
    const isBare = effect.shared === undefined;
    if (isBare && readers.length > 0 && readers.every(({ shared }) => shared !== undefined)) {
      throw new TypeError(
        `The ${title} ${effect.how} "${effect.key.name}" on the agent's board, but it is read on ` +
          `the shared board "${readers[0].shared!.name}". Give it as { key, shared }.`,
      );
    }
    this.#checkLayout(effect, `The ${title}`);
  }

  #aimOf(goal: CheckedGoal, wants: number[], betters: number): Aim {
    const relevant = new Set(wants);
    const useful = new Set<number>();
    for (const fact of relevant) {
      for (const [place, { meets, needs }] of this.operators.entries()) {
        if (!meets.includes(fact)) continue;
        useful.add(place);
        for (const need of needs) relevant.add(need);
      }
    }
    return {
      goal,
      wants,
      wantBits: bitsOf(wants, this.width),
      betters,
      relevant: bitsOf([...relevant], this.width),
      operators: [...useful].sort((one, other) => one - other),
    };
  }
}

function foundAt({ key, shared }: KeySource): KeyCondition {
  return key.type === 'entity' ? hasEntity(key as Key<'entity'>, shared) : isSet(key, shared);
}

/** A label says all that a stock condition asks, but two of the game's own tests may share one. */
function asksTheSame(one: KeyCondition, other: KeyCondition): boolean {
  if (one === other) return true;
  return isSameSource(one, other) && one.label === other.label && STOCK.test(one.rule.phrase);
}

const STOCK = /^(not )?[<>=]=? |^is (not )?(set|unset|true|false)$|^has (an|no) entity$/;

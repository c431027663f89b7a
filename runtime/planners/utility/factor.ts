import type { Agent } from '../../agents/agent.ts';
import type { Unboxed } from '../../agents/sensor.ts';
import type { Key } from '../../board/key.ts';
import { checkFunction, checkOptions, checkSpan } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';
import { KeyCondition } from '../conditions/key-condition.ts';
import { sourceOf, type KeyOrShared, type KeySource } from '../key-source.ts';
import type { FactorDefinition } from '../utility-details.ts';
import { checkFinite, power, type Curve, type Formula } from './curves.ts';
import type { Option } from './options.ts';

/** A sensor that a set asks by itself, once for each decision. */
export type InputSensor = (agent: Agent) => number | boolean | undefined;

/** One thing that speaks for an option. */
export interface Consideration {
  /** True, a named entity and a condition that holds count as 1, and their opposites as 0. */
  readonly input:
    KeyOrShared<Key<'float' | 'int' | 'bool' | 'entity'>> | KeyCondition | InputSensor;
  /** The inputs that map to 0 and to 1, in either order. By default, the key's own `range`. */
  readonly range?: readonly [number, number];
  readonly curve?: Curve;
  /** Its weight in the mean. 1 by default. */
  readonly weight?: number;
  /** Stands in for an input that is unset or NaN, which otherwise vetoes the option. */
  readonly fallback?: number;
  readonly name?: string;
}

// What scoring does with a factor's input, as bits, which V8 tests far faster than booleans.
/** It is anything but a float key of the agent's board, which is read in place. */
export const FETCH = 1;
export const SCALE = 2;
/** It is held between 0 and 1 on its way to the curve. */
export const CLAMP = 4;
export const CURVE = 8;
/** Its weight is not its option's usual one, so a power of it goes into the product. */
export const WEIGH = 16;
/** It is its option's last, and so ends the product. */
export const LAST = 32;
/** That product is of several factors, and their mean is a root of it. */
export const ROOT = 64;
// The commonest curve and the commonest root, which are worked out with no formula.
export const SQUARE = 128;
export const SQUARE_ROOT = 256;

/** A checked consideration, in the one shape that scoring reads. */
export class Factor {
  steps = 0;
  /** The set's next one, in a list, which V8 walks with fewer checks than an array. */
  next: Factor | null = null;
  /** Where its key's status and value are in a row, in words and in doubles. */
  readonly slot: number = 0;
  readonly double: number = 0;
  // Each starts as a fraction, so that V8 keeps it as a double from the first.
  /** What it read and what it came to, in the decision that is being made. */
  input = 0.5;
  value = 0.5;
  readonly low: number = 0.5;
  readonly span: number = 0.5;
  readonly fallback: number = 0.5;
  readonly weight: number = 0.5;
  /** Its weight over those of all its option's factors. */
  share = 0.5;
  declare readonly option: Option;
  /** Its weight over the usual one, as a power. */
  declare weigh: Formula;
  readonly formula: Formula | undefined;
  readonly curve: Curve | undefined;
  /** What errors call it. */
  readonly title: string;
  readonly definition: FactorDefinition;
  readonly source: KeySource | undefined;
  readonly condition: KeyCondition | undefined;
  readonly sensor: (InputSensor & Unboxed<Agent>) | undefined;
  /** An earlier factor with the same sensor, whose answer this one takes, if there is one. */
  twin: Factor | undefined;

  constructor(option: Option, given: Consideration, index: number, title: string) {
    checkOptions(given, `The ${title}`, ['input', 'range', 'curve', 'weight', 'fallback', 'name']);
    this.option = option;
    const { input, curve, weight = 1, fallback } = given;
    const role = `The input of ${title}`;
    if (typeof input === 'function') this.sensor = input;
    else if (input instanceof KeyCondition) this.source = this.condition = input;
    else this.source = sourceOf(input, role, ['float', 'int', 'bool', 'entity']);
    const key = this.source?.key;
    const plainKey = this.condition === undefined ? key : undefined;
    const { range = plainKey?.range } = given;

    if (curve !== undefined) checkFunction(curve, `The curve of ${title}`);
    if (fallback !== undefined) checkFinite(fallback, `The fallback of ${title}`);
    if (range !== undefined) {
      checkRange(range, title);
      this.low = range[0];
      this.span = range[1] - range[0];
    }
    this.title = title;
    const shared = this.source?.shared;
    if (plainKey?.type === 'float' && shared === undefined) {
      this.slot = plainKey.index;
      this.double = plainKey.word >> 1;
    } else {
      this.steps |= FETCH;
    }
    this.fallback = fallback ?? Number.NaN;
    this.weight = checkSpan(weight, `The weight of ${title}`);
    const { formula } = (curve ?? {}) as { formula?: Formula };
    this.formula = formula;
    this.curve = curve;
    if (range !== undefined) this.steps |= SCALE | CLAMP;
    if (formula?.isSquare) this.steps |= SQUARE;
    else if (curve !== undefined) this.steps |= formula === undefined ? CURVE : CURVE | CLAMP;
    this.definition = {
      name: given.name ?? this.condition?.label ?? key?.name ?? nameOf(this.sensor!, 'sensor'),
      index,
      key: key?.name,
      shared: shared?.name,
      range,
      curve: curve === undefined ? 'linear' : (formula?.label ?? nameOf(curve, 'custom')),
      weight,
      fallback,
    };
  }

  /** Gives it its part in an option's mean. */
  join(usualWeight: number, totalWeight: number): void {
    const { factors, isDeep } = this.option;
    this.share = this.weight / totalWeight;
    this.weigh = power(this.weight / usualWeight);
    if (this.weight !== usualWeight) this.steps |= WEIGH;
    if (factors.at(-1) !== this) return;
    this.steps |= LAST;
    if (factors.length > 1) this.steps |= isDeep ? ROOT : ROOT | SQUARE_ROOT;
  }
}

/** A function that is written in place takes the name of its property, which says nothing. */
function nameOf({ name }: { name: string }, otherwise: string): string {
  return ['', 'input', 'curve'].includes(name) ? otherwise : name;
}

function checkRange(range: readonly [number, number], title: string): void {
  const isPair = Array.isArray(range) && range.length === 2 && range.every(Number.isFinite);
  if (!isPair || range[0] === range[1]) {
    throw new RangeError(
      `The range of ${title} must be two different finite numbers, not ${describe(range)}.`,
    );
  }
}

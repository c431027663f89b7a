import type { Agent } from '../../agents/agent.ts';
import type { Unboxed } from '../../agents/sensor.ts';
import type { Key } from '../../board/key.ts';
import type { SharedBlackboard } from '../../board/shared-blackboard.ts';
import { checkFunction, checkOptions, checkSpan } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';
import { KeyCondition } from '../conditions/key-condition.ts';
import { sourceOf, type KeyOrShared, type KeySource } from '../key-source.ts';
import type { FactorDefinition } from '../utility-details.ts';
import { checkFinite, type Curve, type InPlace } from './curves.ts';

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

/** A checked consideration, in the one shape that scoring reads. */
export class Factor {
  /** What errors call it. */
  readonly title: string;
  readonly definition: FactorDefinition;
  readonly source: KeySource | undefined;
  /** Set only for a float key, which is the usual input and is read first. */
  readonly floatKey: Key<'float'> | undefined;
  readonly shared: SharedBlackboard | undefined;
  readonly condition: KeyCondition | undefined;
  readonly sensor: (InputSensor & Unboxed<Agent>) | undefined;
  /** An earlier factor with the same sensor, whose answer this one takes, or -1. */
  twin = -1;
  // Each starts as a number, since a field that starts as `undefined` boxes its doubles.
  readonly low: number = 0;
  readonly span: number = 1;
  readonly fallback: number = Number.NaN;
  readonly weight: number = 1;
  /** Whether it has no curve. */
  readonly isPlain: boolean;
  /** Whether the input is held between 0 and 1 on its way to the curve. */
  readonly isClamped: boolean;
  readonly curve: Curve | undefined;
  readonly bend: InPlace['bend'];

  constructor(given: Consideration, index: number, title: string) {
    checkOptions(given, `The ${title}`, ['input', 'range', 'curve', 'weight', 'fallback', 'name']);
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
    this.shared = this.source?.shared;
    this.floatKey = plainKey?.type === 'float' ? (plainKey as Key<'float'>) : undefined;
    this.fallback = fallback ?? Number.NaN;
    this.weight = checkSpan(weight, `The weight of ${title}`);
    const { bend, label } = (curve ?? { label: 'linear' }) as InPlace;
    this.bend = bend;
    this.curve = bend === undefined ? curve : undefined;
    this.isPlain = curve === undefined;
    this.isClamped = range !== undefined || this.curve === undefined;
    this.definition = {
      name: given.name ?? this.condition?.label ?? key?.name ?? nameOf(this.sensor!, 'sensor'),
      index,
      key: key?.name,
      shared: this.shared?.name,
      range,
      curve: label ?? nameOf(curve!, 'custom'),
      weight,
      fallback,
    };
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

import type { Blackboard } from '../board/blackboard.ts';
import { callStack } from '../board/call-stack.ts';
import { Key } from '../board/key.ts';
import { checkAmount, checkFunction, checkOptions } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import type { Entity, Input, ValueType } from '../values/value-type.ts';
import type { VectorLike } from '../values/vector.ts';
import type { Agent } from './agent.ts';
import type { AiSystem } from './ai-system.ts';

/** What a target sensor found. It is copied, so the sensor may reuse it. */
export interface Target {
  readonly position: VectorLike;
  /** Left out, or null, for a place that is no entity. */
  readonly entity?: Entity | null;
}

/** The keys that a target sensor writes. */
export interface TargetKeys {
  readonly position: Key<'vector3'>;
  readonly entity?: Key<'entity'>;
  /** Keeps the last place found. */
  readonly lastKnown?: Key<'vector3'>;
}

/** Measures one value for one agent. `undefined` clears the key. */
export type Sensor<Type extends ValueType = ValueType> = (agent: Agent) => Input<Type> | undefined;
/** Measures one value for all agents, once a step. */
export type GlobalSensor<Type extends ValueType = ValueType> = (
  ai: AiSystem,
) => Input<Type> | undefined;
/** Finds a target for one agent, or null. */
export type TargetSensor = (agent: Agent) => Target | null | undefined;
/** Finds one target for all agents, once a step. */
export type GlobalTargetSensor = (ai: AiSystem) => Target | null | undefined;

export interface SensorOptions {
  /** What the debugger calls it. By default, its key's name. */
  readonly name?: string;
  /** The least time between two runs, in seconds. */
  readonly interval?: number;
}

export type SensorKind = 'global' | 'global target' | 'local' | 'local target';

/**
 * A float sensor may also offer this, which leaves its answer in `out[0]`. A double that is returned
 * from a call is boxed, so this is how the stock sensors make no garbage.
 */
export interface Unboxed<Subject> {
  measureInto?: (subject: Subject, out: Float64Array) => void;
}

const measured = new Float64Array(1);

/** A sensor together with the keys that it writes. `Subject` is what it is asked about. */
export class BoundSensor<Subject = never> {
  readonly kind: SensorKind;
  readonly name: string;
  declare readonly interval: number;
  readonly keys: readonly Key[];
  /** The one key of a plain sensor, or a target sensor's position. */
  declare readonly key: Key;
  readonly entityKey: Key<'entity'> | undefined;
  readonly lastKnownKey: Key<'vector3'> | undefined;
  /** Where the game added it. */
  readonly site: string = callStack();
  traceId = 0;
  /** The tracer's own mark, once it has described the sensor. */
  tracedBy = 0;
  readonly #measure: (subject: Subject) => unknown;
  readonly #measureInto: Unboxed<Subject>['measureInto'];
  readonly #findsTarget: boolean;

  constructor(
    kind: SensorKind,
    keys: Key | TargetKeys,
    measure: ((subject: Subject) => unknown) & Unboxed<Subject>,
    options: SensorOptions = {},
  ) {
    this.#findsTarget = kind.endsWith('target');
    const target = this.#findsTarget ? (keys as TargetKeys) : undefined;
    this.kind = kind;
    this.key = this.#findsTarget ? checkKey(target?.position, 'vector3') : checkKey(keys);
    this.entityKey = target?.entity && checkKey(target.entity, 'entity');
    this.lastKnownKey = target?.lastKnown && checkKey(target.lastKnown, 'vector3');
    this.keys = [this.key, this.entityKey, this.lastKnownKey].filter((key) => key !== undefined);
    this.name = options.name ?? this.key.name;
    this.interval = options.interval ?? 0;
    checkOptions(options, `Sensor "${this.name}"`, ['name', 'interval']);
    if (target) checkOptions(target, `Sensor "${this.name}"`, ['position', 'entity', 'lastKnown']);
    checkFunction(measure, `Sensor "${this.name}"`);
    checkAmount(this.interval, `The interval of sensor "${this.name}"`);
    this.#measure = measure;
    this.#measureInto = this.key.type === 'float' ? measure.measureInto : undefined;
  }

  /** Measures, and writes the answer to a board. */
  run(subject: Subject, board: Blackboard): void {
    if (this.#measureInto !== undefined) {
      this.#measureInto(subject, measured);
      board.setFloat(this.key as Key<'float'>, measured[0]);
      return;
    }
    const answer = this.#measure(subject);
    if (this.#findsTarget === true) this.#writeTarget(answer as Target | null | undefined, board);
    else if (answer === undefined) board.clear(this.key);
    else board.set(this.key, answer as Input);
  }

  #writeTarget(target: Target | null | undefined, board: Blackboard): void {
    const { key, entityKey, lastKnownKey } = this;
    if (target === null || target === undefined) {
      board.clear(key);
      if (entityKey !== undefined) board.clear(entityKey);
      return;
    }
    const { position, entity } = target;
    board.setVector3(key as Key<'vector3'>, position);
    if (lastKnownKey !== undefined) board.setVector3(lastKnownKey, position);
    if (entityKey === undefined) return;
    if (entity === undefined || entity === null) board.clear(entityKey);
    else board.setEntity(entityKey, entity);
  }
}

function checkKey<Type extends ValueType>(key: unknown, type?: Type): Key<Type> {
  if (!(key instanceof Key)) {
    throw new TypeError(`A sensor writes a key of a layout, but was given ${describe(key)}.`);
  }
  if (type !== undefined && key.type !== type) {
    throw new TypeError(
      `A target sensor needs "${key.name}" to be ${type}, but it is ${key.type}.`,
    );
  }
  return key as Key<Type>;
}

import type { Blackboard } from '../../board/blackboard.ts';
import type { Key } from '../../board/key.ts';
import { checkFunction, checkOptions } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';
import { symbol } from '../../values/symbol.ts';
import { isInt, type Input } from '../../values/value-type.ts';
import { vector3, type Vector3 } from '../../values/vector.ts';
import type { Appearance } from './appearance.ts';
import type { Census } from './census.ts';
import type { Source, Watchable } from './options.ts';
import { AXES, Columns, copyVector, isHolder, partsOf, placeOf } from './place.ts';
import type { Link, Place } from './place.ts';
import { StateNames } from './state-names.ts';
import { isAssignable } from './tap.ts';

/** Any field's spec, in its long form. */
export interface LongSpec {
  readonly type?: string;
  readonly range?: unknown;
  readonly direction?: unknown;
  readonly from?: Source<Watchable>;
  readonly set?: (thing: Watchable, value: unknown) => void;
  readonly names?: object;
  readonly none?: unknown;
}

/** What the fields of one kind share. */
export interface Surroundings {
  readonly census: Census;
  readonly appearance: Appearance;
  readonly index: ((thing: Watchable) => number) | undefined;
}

/** What `convert` gives for a value that is not of the field's type. */
export const MISFIT: unique symbol = Symbol('misfit');

const converted = vector3();
const shown = vector3();

/** One field of a kind: turns the game's values into a key's, and back. */
export class Field {
  readonly key: Key;
  readonly place: Place;
  readonly #spec: LongSpec;
  readonly #names: StateNames;
  readonly #around: Surroundings;
  /** How the game was last seen to say "nothing", and whether it names things by their ids. */
  #empty: null | undefined;
  #holdsIds = false;

  constructor(key: Key, spec: LongSpec, around: Surroundings) {
    const role = `The field "${key.name}"`;
    checkOptions(spec, role, ['type', 'range', 'direction', 'from', 'set', 'names', 'none']);
    if (spec.set !== undefined) checkFunction(spec.set, `The set of "${key.name}"`);
    checkExtras(key, spec);
    this.key = key;
    this.place = placeOf(spec.from ?? key.name, role, around.index);
    this.#spec = spec;
    this.#names = new StateNames(spec.names);
    this.#around = around;
  }

  /** What the key takes for a value of the game's; undefined for unset. A vector is reused. */
  convert(raw: unknown, thing: Watchable): Input | undefined | typeof MISFIT {
    if (raw === undefined) return undefined;
    if (raw === null) {
      this.#empty = null;
      return this.key.type === 'entity' ? null : undefined;
    }
    switch (this.key.type) {
      case 'bool':
        return typeof raw === 'boolean' || raw === 0 || raw === 1 ? Boolean(raw) : MISFIT;
      case 'int':
        return isInt(raw) ? raw : MISFIT;
      case 'float':
        return typeof raw === 'number' ? raw : MISFIT;
      case 'vector3':
        return copyVector(raw, converted) ? converted : MISFIT;
      case 'symbol': {
        const name = this.#names.nameOf(raw);
        // A name that no symbol can have must throw here, and not in the write.
        if (name !== undefined) symbol(name);
        return name ?? MISFIT;
      }
      case 'entity':
        return this.#entityOf(raw, thing);
    }
  }

  /** Whether a board already has this value. */
  isOn(board: Blackboard, value: Input | undefined): boolean {
    const { key } = this;
    if (!board.isSet(key) || value === undefined) return !board.isSet(key) && value === undefined;
    if (key.type === 'float') return same(board.getFloat(key as Key<'float'>), value as number);
    if (key.type !== 'vector3') return board.get(key) === value;
    const { x, y, z } = value as Vector3;
    board.getVector3(key as Key<'vector3'>, shown);
    const { fround } = Math;
    return same(shown.x, fround(x)) && same(shown.y, fround(y)) && same(shown.z, fround(z));
  }

  /** The properties through which the game can change the field. */
  links(thing: Watchable): Link[] {
    const links = this.place.links(thing);
    const hasParts = this.key.type === 'vector3' && !(this.place instanceof Columns);
    const vector = hasParts ? this.place.get(thing) : undefined;
    // A getter that gives a copy each time has no parts worth hearing.
    return vector && vector === this.place.get(thing) ? [...links, ...partsOf(vector)] : links;
  }

  isWritable(thing: Watchable): boolean {
    return this.#spec.set !== undefined || this.#parts(thing).length > 0 || !!this.#end(thing);
  }

  /** Gives the game's object a key's value. If it cannot, it throws the reason. */
  assign(thing: Watchable, value: Input | undefined): void {
    const { type } = this.key;
    const { set } = this.#spec;
    if (set !== undefined) {
      if (value === undefined && type !== 'entity') throw new Error('its set takes only values.');
      return set(thing, type === 'entity' ? this.#thingOf(value as number | null) : value);
    }
    const parts = value === undefined ? [] : this.#parts(thing);
    // In place, since an engine's vector has methods, and others may hold it.
    for (const [at, { holder, key }] of parts.entries()) {
      holder[key] = (value as Vector3)[AXES[at]] ?? 0;
    }
    if (parts.length > 0) return;
    const end = this.#end(thing);
    if (end === undefined) throw new Error('it is read-only. Give the field a set function.');
    end.holder[end.key] = this.#rawOf(value, end.holder[end.key]);
  }

  #end(thing: Watchable): Link | undefined {
    const end = this.place instanceof Columns ? undefined : this.place.links(thing).at(-1);
    return end?.isEnd && isAssignable(end.holder, end.key) ? end : undefined;
  }

  /** None unless it is a vector that can be changed in place. A getter may give a copy. */
  #parts(thing: Watchable): Link[] {
    const { place } = this;
    if (this.key.type !== 'vector3') return [];
    if (place instanceof Columns) return place.links(thing);
    const vector = place.get(thing);
    const parts = vector === place.get(thing) ? partsOf(vector) : [];
    return parts.every(({ holder, key }) => isAssignable(holder, key)) ? parts : [];
  }

  #rawOf(value: Input | undefined, present: unknown): unknown {
    if (this.key.type === 'entity') return this.#thingOf(value as number | null | undefined);
    if (value === undefined) return this.#empty;
    if (typeof value === 'string') return this.#names.valueOf(value, present);
    if (typeof value === 'boolean' && typeof present === 'number') return Number(value);
    if (!isHolder(value)) return value;
    if (Array.isArray(present)) return AXES.slice(0, present.length).map((axis) => value[axis]);
    const prototype = isHolder(present) ? Reflect.getPrototypeOf(present) : Object.prototype;
    return Object.assign(Object.create(prototype) as object, value);
  }

  #entityOf(raw: unknown, thing: Watchable): number | null | typeof MISFIT {
    if (raw === this.#spec.none) return null;
    const isId = typeof raw === 'string' || Number.isInteger(raw);
    if (!isId && (!isHolder(raw) || Array.isArray(raw))) return MISFIT;
    this.#holdsIds = isId;
    return this.#around.census.entityOf(raw as Watchable, thing, this.#around.appearance);
  }

  #thingOf(entity: number | null | undefined): unknown {
    if (entity === null || entity === undefined) return this.#spec.none ?? null;
    const life = this.#around.census.living(entity);
    if (life?.thing === undefined) throw new Error(`entity ${entity} is not in the game.`);
    return this.#holdsIds ? (life.alias ?? life.thing) : life.thing;
  }
}

/** With another type, `names` and `none` would do nothing and say nothing. */
function checkExtras({ name, type }: Key, { names, none }: LongSpec): void {
  if (none !== undefined && type !== 'entity') {
    throw new TypeError(`"${name}" has none, so its type must be entity, not ${type}.`);
  }
  if (names === undefined) return;
  if (type !== 'symbol') {
    throw new TypeError(`"${name}" has names, so its type must be symbol, not ${type}.`);
  }
  if (!isHolder(names)) {
    throw new TypeError(
      `The names of "${name}" are an enum, an object, a Map or an array, not ${describe(names)}.`,
    );
  }
}

function same(one: number, other: number): boolean {
  return one === other || (Number.isNaN(one) && Number.isNaN(other));
}

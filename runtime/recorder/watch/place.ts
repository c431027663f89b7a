import { describe } from '../../values/describe.ts';
import type { Vector3 } from '../../values/vector.ts';
import type { Source, Watchable } from './options.ts';

export type Holder = Record<PropertyKey, unknown>;

/** One property on the way to a value. */
export interface Link {
  readonly holder: Holder;
  readonly key: string | number;
  /** Whether it holds the value or a part of it, rather than an object on the way. */
  readonly isEnd: boolean;
  /** The property that holds `holder`, if that is a column of a store. */
  readonly column?: readonly [store: Holder, name: string];
}

/** Where one value of each thing lies. */
export interface Place {
  get(thing: Watchable): unknown;
  /** The properties that lead to it, as far as they exist. None for a function. */
  links(thing: Watchable): Link[];
}

type IndexOf = (thing: Watchable) => number;

export const AXES = ['x', 'y', 'z'] as const;

export function isHolder(value: unknown): value is Holder {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

export function isList(value: unknown): value is ArrayLike<unknown> & Holder {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** `role` says where the source was given. */
export function placeOf(source: Source<Watchable>, role: string, index: IndexOf = Number): Place {
  if (typeof source === 'function') return { get: source, links: () => [] };
  if (typeof source === 'string') return new Path(source.split(/[.[\]]+/).filter(Boolean));
  if (Array.isArray(source) && isHolder(source[0]) && typeof source[1] === 'string') {
    const [store, name] = source as [Holder, string];
    if (Array.isArray(store)) return new Path([name], store, index);
    if (isList(store[name])) return new Column(store, name, index);
    throw new TypeError(`${role} is in a store that has no array ${describe(name)}.`);
  }
  if (isList(source)) return new Path([], source, index);
  if (isHolder(source) && isList(source.x) && isList(source.y)) return new Columns(source, index);
  throw new TypeError(
    `${role} must be a path such as 'body.position', a function or a store, not ${describe(source)}.`,
  );
}

/** Copies `{ x, y, z? }` or `[x, y, z?]`. False if the value is neither. */
export function copyVector(value: unknown, out: Vector3): boolean {
  if (!isHolder(value)) return false;
  const isArray = isList(value);
  const x = isArray ? value[0] : value.x;
  const y = isArray ? value[1] : value.y;
  const z = (isArray ? value[2] : value.z) ?? 0;
  if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') return false;
  out.x = x;
  out.y = y;
  out.z = z;
  return true;
}

/** The properties that hold a vector's parts. */
export function partsOf(vector: unknown): Link[] {
  if (!isHolder(vector)) return [];
  return (isList(vector) ? [0, 1, 2] : AXES)
    .filter((key) => key in vector)
    .map((key) => ({ holder: vector, key, isEnd: true }));
}

/** Steps from the thing itself, or from its element of an array. */
export class Path implements Place {
  readonly #steps: readonly string[];
  readonly #list: object | undefined;
  readonly #index: IndexOf;

  constructor(steps: readonly string[], list?: object, index: IndexOf = Number) {
    this.#steps = steps;
    this.#list = list;
    this.#index = index;
  }

  get(thing: Watchable): unknown {
    const steps = this.#steps;
    let value = this.#list === undefined ? thing : (this.#list as Holder)[this.#index(thing)];
    for (let at = 0; at < steps.length; at++) {
      if (value === undefined || value === null) return undefined;
      value = (value as Holder)[steps[at]];
    }
    return value;
  }

  links(thing: Watchable): Link[] {
    const keys = this.#list === undefined ? this.#steps : [this.#index(thing), ...this.#steps];
    const links: Link[] = [];
    let holder: unknown = this.#list ?? thing;
    for (const key of keys) {
      if (!isHolder(holder)) break;
      links.push({ holder, key, isEnd: links.length === keys.length - 1 });
      holder = holder[key];
    }
    return links;
  }
}

/** The array is looked up each time, since a store that grows replaces it. */
class Column implements Place {
  readonly #store: Holder;
  readonly #name: string;
  readonly #index: IndexOf;

  constructor(store: Holder, name: string, index: IndexOf) {
    this.#store = store;
    this.#name = name;
    this.#index = index;
  }

  get(thing: Watchable): unknown {
    return (this.#store[this.#name] as Holder)[this.#index(thing)];
  }

  links(thing: Watchable): Link[] {
    const holder = this.#store[this.#name] as Holder;
    return [{ holder, key: this.#index(thing), isEnd: true, column: [this.#store, this.#name] }];
  }
}

/** A vector whose parts lie in two or three columns. */
export class Columns implements Place {
  readonly #parts: Column[];
  readonly #vector: Record<string, unknown> = { x: 0, y: 0, z: undefined };

  constructor(store: Holder, index: IndexOf) {
    this.#parts = AXES.filter((axis) => axis in store).map((one) => new Column(store, one, index));
  }

  get(thing: Watchable): unknown {
    const vector = this.#vector;
    vector.x = this.#parts[0].get(thing);
    vector.y = this.#parts[1].get(thing);
    vector.z = this.#parts[2]?.get(thing);
    return vector.x === undefined ? undefined : vector;
  }

  links(thing: Watchable): Link[] {
    return this.#parts.flatMap((part) => part.links(thing));
  }
}

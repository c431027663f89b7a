import { checkNameLength, checkOptions, MAX_KEYS } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { suggest } from '../values/nearest-name.ts';
import { VALUE_TYPES, type ValueType } from '../values/value-type.ts';
import { WIDTH } from '../values/words.ts';
import { GUARD_STEP, Key, type KeyHints } from './key.ts';
import { Rows } from './rows.ts';

/** A key's type, alone or with hints for drawing. */
export type KeySpec = ValueType | (KeyHints & { readonly type: ValueType });

/** What `defineLayout` takes: a spec for each key's name. */
export type Schema = Readonly<Record<string, KeySpec>>;

type TypeOf<Spec extends KeySpec> = Spec extends ValueType
  ? Spec
  : Exclude<Spec, ValueType>['type'];

/** The typed keys of a schema, by name. */
export type KeysOf<S extends Schema> = { readonly [Name in keyof S]: Key<TypeOf<S[Name]>> };

let lastGuard = 0;

/** The compiled set of keys that boards of one shape share. */
export class Layout<S extends Schema = Schema> {
  /** The keys by name. */
  readonly keys: KeysOf<S>;
  /** The keys in declaration order. */
  readonly list: readonly Key[];
  /** @internal */
  readonly guard: number = (lastGuard += GUARD_STEP);
  /** @internal */
  readonly rows: Rows;

  /** @internal Takes entries, since an object would reorder names that look like numbers. */
  constructor(entries: readonly (readonly [string, KeySpec])[]) {
    if (entries.length > MAX_KEYS) {
      throw new RangeError(`A layout holds at most ${MAX_KEYS} keys, not ${entries.length}.`);
    }
    const specs = entries.map(([name, spec]) => checkSpec(name, spec));

    // A row is a status word for each key, then the doubles (aligned), then the other values.
    let nextDouble = roundUpToEven(specs.length);
    let nextOther = nextDouble + WIDTH.float * specs.filter(({ type }) => type === 'float').length;
    this.list = specs.map((spec, index) => {
      const isDouble = spec.type === 'float';
      const key = new Key(entries[index][0], spec, index, isDouble ? nextDouble : nextOther, this);
      if (isDouble) nextDouble += key.width;
      else nextOther += key.width;
      return key;
    });
    this.rows = new Rows(roundUpToEven(nextOther));

    const byName = Object.fromEntries(this.list.map((key) => [key.name, key]));
    this.keys = Object.freeze(Object.setPrototypeOf(byName, null) as KeysOf<S>);
  }

  /**
   * The key of this name. Given a type, it also checks that the key has it. A layout that was built
   * at run time gives the type that the caller expects, which the board then checks.
   */
  key<Type extends ValueType = ValueType>(name: string extends keyof S ? string : never): Key<Type>;
  key<Name extends keyof S & string>(name: Name): KeysOf<S>[Name];
  key<Type extends ValueType>(name: keyof S & string, type: Type): Key<Type>;
  key(name: string, type?: ValueType): Key {
    const key = this.find(name);
    if (key === undefined) {
      const known = this.list.map((other) => other.name);
      throw new Error(`This layout has no key ${describe(name)}.${suggest(name, known)}`);
    }
    if (type !== undefined && type !== key.type) {
      throw new TypeError(`"${name}" has the type ${key.type}, but was asked for as ${type}.`);
    }
    return key;
  }

  /** The key of this name, or `undefined`. */
  find(name: string): Key | undefined {
    return this.keys[name];
  }
}

/** Compiles a layout. Do it once, and make any number of boards from it. */
export function defineLayout<const S extends Schema>(schema: S): Layout<S> {
  if (typeof schema !== 'object' || schema === null || Symbol.iterator in schema) {
    throw new TypeError(
      `defineLayout takes an object of names and types, not ${describe(schema)}.`,
    );
  }
  const entries = Object.entries(schema);
  const layout = new Layout<S>(entries);
  for (const [name, spec] of entries) checkHints(name, spec);
  return layout;
}

/** Refuses a hint that does not exist, such as a default value. */
export function checkHints(name: string, spec: KeySpec): void {
  if (typeof spec === 'object') checkOptions(spec, `Key "${name}"`, ['type', 'range', 'direction']);
}

/** A copy of a spec, in its long form. Throws if it is not a valid one. */
export function checkSpec(name: string, spec: KeySpec): Exclude<KeySpec, ValueType> {
  checkNameLength(name, 'key');
  const full = typeof spec === 'string' ? { type: spec } : spec;
  if (!VALUE_TYPES.includes(full?.type)) {
    throw new TypeError(
      `"${name}" has the unknown type ${describe(full?.type)}. Use ${VALUE_TYPES.join(', ')}.`,
    );
  }
  const { type, range, direction } = full;
  if (range && !(Number.isFinite(range[0]) && Number.isFinite(range[1]) && range[0] < range[1])) {
    throw new RangeError(`The range of "${name}" must be two finite numbers, the lesser first.`);
  }
  return { type, range: range && [range[0], range[1]], direction };
}

function roundUpToEven(words: number): number {
  return words + (words % 2);
}

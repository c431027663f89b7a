import { describe } from '../values/describe.ts';
import { VALUE_TYPES, type ValueType } from '../values/value-type.ts';
import { WIDTH } from '../values/words.ts';
import type { Layout } from './layout.ts';

/** How the debugger draws a key. Hints never change or clamp a value. */
export interface KeyHints {
  /** The usual least and greatest value of a number. */
  readonly range?: readonly [number, number];
  /** Draws a vector as an arrow from the agent, rather than as a place. */
  readonly direction?: boolean;
}

/** A layout's guard is a multiple of this, which leaves room for a type's code. */
export const GUARD_STEP = 8;

/** One named, typed slot of a layout. */
export class Key<Type extends ValueType = ValueType> {
  /** @internal The layout's guard plus the type's code: one comparison checks both. */
  declare readonly guard: number;
  /** The key's place in declaration order. */
  declare readonly index: number;
  /** @internal Where the value starts in a row, in words. */
  declare readonly word: number;
  /** @internal How many words the value takes. */
  declare readonly width: number;
  readonly #layout: Layout;
  declare readonly name: string;
  declare readonly type: Type;
  readonly range: readonly [number, number] | undefined;
  readonly direction: boolean;
  /** Where the value starts in a board's row, in bytes. */
  readonly offset: number;
  /** How many bytes the value takes. */
  readonly size: number;

  /** @internal */
  constructor(
    name: string,
    spec: KeyHints & { type: Type },
    index: number,
    word: number,
    layout: Layout,
  ) {
    this.#layout = layout;
    this.guard = layout.guard + VALUE_TYPES.indexOf(spec.type);
    this.index = index;
    this.word = word;
    this.width = WIDTH[spec.type];
    this.name = name;
    this.type = spec.type;
    this.range = spec.range;
    this.direction = spec.direction ?? false;
    this.offset = word * 4;
    this.size = this.width * 4;
  }

  /** The layout that this key belongs to. */
  get layout(): Layout {
    return this.#layout;
  }
}

/** Whether a key, of any type, passes a board's guard. */
export function belongs(key: Key, guard: number): boolean {
  const code = key?.guard - guard;
  return code >= 0 && code < GUARD_STEP;
}

/** Throws unless this is a key. `owner` is what takes it. */
export function checkIsKey(key: unknown, owner: string): asserts key is Key {
  if (!(key instanceof Key)) {
    throw new TypeError(`${owner} takes a key, not ${describe(key)}. Use layout.key(name).`);
  }
}

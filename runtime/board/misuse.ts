import { describe, messageOf } from '../values/describe.ts';
import { symbol, type SymbolId } from '../values/symbol.ts';
import { VALUE_TYPES, type ValueType } from '../values/value-type.ts';

/** The guard of a board that may not be used, which matches no key. */
export const CLOSED = -64;

const TYPES: Readonly<Record<ValueType, { noun: string; accessor: string; takes: string }>> = {
  bool: { noun: 'a bool', accessor: 'Bool', takes: 'true or false' },
  int: { noun: 'an int', accessor: 'Int', takes: 'a whole number that fits in 32 signed bits' },
  float: { noun: 'a float', accessor: 'Float', takes: 'a number' },
  vector3: { noun: 'a vector3', accessor: 'Vector3', takes: 'an { x, y, z? } of numbers' },
  entity: { noun: 'an entity', accessor: 'Entity', takes: 'a signed 32-bit id or null' },
  symbol: {
    noun: 'a symbol',
    accessor: 'Symbol',
    takes: 'a string through set, or the result of symbol(name) through setSymbol',
  },
};

/** Says why a value does not fit a key. */
export function misfit(name: string, type: ValueType, value: unknown): string {
  const { noun, takes } = TYPES[type];
  return `"${name}" is ${noun} key, so it takes ${takes}, but was given ${describe(value)}.`;
}

/** The symbol for a key's new value. If there can be none, the error names the key. */
export function symbolFor(name: string, value: string): SymbolId {
  try {
    return symbol(value);
  } catch (cause) {
    throw new RangeError(`"${name}" was not set. ${messageOf(cause)}`, { cause });
  }
}

/** What follows `get` and `set` in the names of a type's accessors, by the type's code. */
export function accessorOf(code: number): string {
  return TYPES[VALUE_TYPES[code]].accessor;
}

export function nounOf(type: ValueType): string {
  return TYPES[type].noun;
}

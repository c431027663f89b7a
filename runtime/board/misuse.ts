import { describe, messageOf } from '../values/describe.ts';
import { symbol, type SymbolId } from '../values/symbol.ts';
import { VALUE_TYPES, type ValueType } from '../values/value-type.ts';
import type { Blackboard } from './blackboard.ts';
import { checkIsKey, type Key } from './key.ts';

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

/** The same for a typed accessor, given its type's code. */
export function refuseTyped(
  board: Blackboard,
  key: Key,
  verb: 'get' | 'set',
  code: number,
  value?: unknown,
): never {
  refuse(board, key, verb + TYPES[VALUE_TYPES[code]].accessor, value);
}

/** Works out why a board refused a call. All of it stays off the hot path. */
export function refuse(board: Blackboard, key: Key, method: string, value?: unknown): never {
  checkIsKey(key, method);
  const { type } = key;
  const name = board.nameOf(key);
  if (board.readGuard === CLOSED) {
    throw new Error(`${method} was called for "${name}" on the board of a removed agent.`);
  }
  if (key.layout !== board.layout) {
    throw new TypeError(
      `"${name}" is a key of another layout. Take it from this board's: board.layout.key(name).`,
    );
  }
  const verb = method.slice(0, 3);
  const { noun, accessor } = TYPES[type];
  if (/^[gs]et./.test(method) && method !== verb + accessor) {
    throw new TypeError(
      `"${name}" is ${noun} key, but ${method} was called on it. Use ${verb}${accessor}.`,
    );
  }
  if (method === 'getVector3') {
    throw new TypeError(`getVector3 needs a vector to fill with "${name}". Or use get.`);
  }
  if (board.writeGuard === CLOSED) {
    throw new Error(
      `"${name}" is on the shared board "${board.label}", which is written only inside its ` +
        'write() or post().',
    );
  }
  throw new TypeError(misfit(name, type, value));
}

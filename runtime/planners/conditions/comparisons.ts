import type { Blackboard } from '../../board/blackboard.ts';
import type { Key } from '../../board/key.ts';
import { misfit, symbolFor } from '../../board/misuse.ts';
import type { SharedBlackboard } from '../../board/shared-blackboard.ts';
import { describe } from '../../values/describe.ts';
import { fits, type Input } from '../../values/value-type.ts';
import { checkSubject, KeyCondition, type Rule } from './key-condition.ts';
import { isFalse, isTrue } from './presence.ts';

// An unset key meets no comparison: a distance that nobody measured must not read as near.

/** A key that holds a number. */
export type NumberKey = Key<'int'> | Key<'float'>;

/** The key is set, and its number is this or more. */
export function atLeast(key: NumberKey, least: number, shared?: SharedBlackboard): KeyCondition {
  checkBounds('atLeast', key, shared, least);
  const test = within(key, least, Infinity);
  return new KeyCondition(key, shared, { phrase: `>= ${least}`, direction: 'up', test });
}

/** The key is set, and its number is this or less. */
export function atMost(key: NumberKey, most: number, shared?: SharedBlackboard): KeyCondition {
  checkBounds('atMost', key, shared, most);
  const test = within(key, -Infinity, most);
  return new KeyCondition(key, shared, { phrase: `<= ${most}`, direction: 'down', test });
}

/** The key is set, and its number is more than this. */
export function above(key: NumberKey, bound: number, shared?: SharedBlackboard): KeyCondition {
  checkBounds('above', key, shared, bound);
  const test = within(key, bound, Infinity, bound);
  return new KeyCondition(key, shared, { phrase: `> ${bound}`, direction: 'up', test });
}

/** The key is set, and its number is less than this. */
export function below(key: NumberKey, bound: number, shared?: SharedBlackboard): KeyCondition {
  checkBounds('below', key, shared, bound);
  const test = within(key, -Infinity, bound, bound);
  return new KeyCondition(key, shared, { phrase: `< ${bound}`, direction: 'down', test });
}

/** The key is set to this value. A symbol is given by its name. */
export function equals<Type extends 'bool' | 'int' | 'float' | 'entity' | 'symbol'>(
  key: Key<Type>,
  value: Input<NoInfer<Type>>,
  shared?: SharedBlackboard,
): KeyCondition {
  checkSubject('equals', key, shared, ['bool', 'int', 'float', 'entity', 'symbol']);
  if (!fits(key.type, value)) throw new TypeError(misfit(key.name, key.type, value));
  if (key.type === 'bool') return (value ? isTrue : isFalse)(key as Key<'bool'>, shared);
  if (key.type === 'float') checkBounds('equals', key, shared, value as number);
  const test = sameAs(key, value);
  return new KeyCondition(key, shared, {
    phrase: `== ${describe(value)}`,
    direction: 'either',
    point: key.type === 'int' || key.type === 'float' ? (value as number) : undefined,
    test,
  });
}

function sameAs(key: Key, value: Input): Rule['test'] {
  if (key.type === 'symbol') {
    const id = symbolFor(key.name, value as string) | 0;
    return (board) => board.isSet(key) && (board.getSymbol(key as Key<'symbol'>) | 0) === id;
  }
  if (key.type === 'entity') {
    return (board) => board.isSet(key) && board.getEntity(key as Key<'entity'>) === value;
  }
  return within(key, value as number, value as number);
}

/** One test serves every comparison, so that a call to it has one target and is inlined. */
function within(key: Key, least: number, most: number, except = Number.NaN): Rule['test'] {
  const isFloat = key.type === 'float';
  return (board: Blackboard) => {
    if (!board.isSet(key)) return false;
    // `isSet` has checked the key. A rare call of getFloat is not inlined, and would box.
    const at = board.row + key.word;
    const value = isFloat ? board.chunk.doubles[at >> 1] : board.words[at];
    return value >= least && value <= most && value !== except;
  };
}

function checkBounds(
  owner: string,
  key: Key,
  shared: SharedBlackboard | undefined,
  bound: number,
): void {
  checkSubject(owner, key, shared, ['int', 'float']);
  if (typeof bound !== 'number' || Number.isNaN(bound)) {
    throw new TypeError(`${owner} compares "${key.name}" with a number, not ${describe(bound)}.`);
  }
}

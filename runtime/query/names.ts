import type { BoardInfo } from '../protocol/world-view.ts';
import type { ValueType } from '../values/value-type.ts';
import { isIdentifier } from './parse.ts';

// A condition knows everything by one dotted name. `build.target`, `build["target"]` and
// `this["build.target"]` are the same name, whether the dot is in a key's name or follows a scope.

/** A part of a value: an axis of a vector, or an entity's name or id. */
export type Field = 'x' | 'y' | 'z' | 'name' | 'id';

/** The fields that each type has, with their own types. */
export const FIELDS: Readonly<Record<ValueType, readonly (readonly [Field, ValueType])[]>> = {
  bool: [],
  int: [],
  float: [],
  vector3: [
    ['x', 'float'],
    ['y', 'float'],
    ['z', 'float'],
  ],
  entity: [
    ['name', 'symbol'],
    ['id', 'int'],
  ],
  symbol: [],
};

export type Fact = 'name' | 'kind' | 'entity' | 'id';

export const TYPE_OF_FACT: Readonly<Record<Fact, ValueType>> = {
  name: 'symbol',
  kind: 'symbol',
  entity: 'entity',
  id: 'int',
};

/** What is known of every agent. A key or variable of the same name comes first. */
export const OWN_FACTS: ReadonlyMap<string, Fact> = new Map([
  ['name', 'name'],
  ['kind', 'kind'],
  ['entity', 'entity'],
  ['agent', 'entity'],
  ['agent.name', 'name'],
  ['agent.kind', 'kind'],
  ['agent.entity', 'entity'],
  ['agent.id', 'id'],
  ['entity.id', 'id'],
]);

export const CONSTANTS: ReadonlyMap<string, number> = new Map([
  ['Infinity', Infinity],
  ['NaN', NaN],
]);

/** `True` and its like are taken for slips, so a key of such a name is written `this.True`. */
export const MISCASED_VALUE: RegExp = /^(true|false|null)$/i;

/** This may come before a shared board's name, and must if a key hides that. */
export const SHARED_PREFIX = 'shared.';

/** A key's name, after its scopes or its shared board's name. */
export function dottedName(board: BoardInfo, slot: number): string {
  const before = board.role === 'shared' ? [board.name] : board.scope;
  return [...before, board.keys[slot].name].join('.');
}

/** How a dotted name is written in a condition. */
export function spell(name: string, isShared = false): string {
  const [first, ...rest] = name.split('.');
  const isTaken = CONSTANTS.has(first) || first === 'undefined' || MISCASED_VALUE.test(first);
  const standsAlone = isIdentifier(first) && !isTaken;
  const root = standsAlone ? first : (isShared ? 'shared' : 'this') + spellMember(first);
  return root + rest.map(spellMember).join('');
}

function spellMember(part: string): string {
  return part !== '' && isIdentifier(part) ? `.${part}` : `[${JSON.stringify(part)}]`;
}

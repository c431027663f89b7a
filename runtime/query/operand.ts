import type { BoardInfo, WorldView } from '../protocol/world-view.ts';
import type { Entity, ValueType } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { ConditionError, type Extent } from './condition-error.ts';
import type { Reference } from './reference.ts';

/** The part of a `WorldView` that conditions read. */
export type ConditionView = Pick<
  WorldView,
  | 'tick'
  | 'shared'
  | 'variablesOf'
  | 'valueOf'
  | 'changedAt'
  | 'doingOf'
  | 'isDoing'
  | 'positionOf'
  | 'nameOf'
  | 'isGone'
>;

/** An entity while a condition is tested. Unlike a number, it can equal a name, and 0 is true. */
export class EntityBox {
  id: Entity = 0;
}

/** `undefined` is unset, and `null` is an entity key's null. */
export type Result = boolean | number | string | Vector3 | EntityBox | null | undefined;

type Read = (view: ConditionView, agent: BoardInfo) => Result;

/** A type as conditions see it. Ints and floats are both numbers. */
export type Sort = 'bool' | 'number' | 'vector' | 'entity' | 'text' | 'null';

export const SORT_OF: Readonly<Record<ValueType, Sort>> = {
  bool: 'bool',
  int: 'number',
  float: 'number',
  vector3: 'vector',
  entity: 'entity',
  symbol: 'text',
};

const NOUNS: Readonly<Record<Sort, string>> = {
  bool: 'true or false',
  number: 'a number',
  vector: 'a vector',
  entity: 'an entity',
  text: 'text',
  null: 'null',
};

/** The sorts of a name that nothing is known about. */
export const ANY_SORT = Object.keys(NOUNS) as readonly Sort[];

/** One compiled part of a condition. */
export interface Operand extends Extent {
  readonly source: string;
  /** What it may give. Two kinds can have one name for keys of different types. */
  readonly sorts: readonly Sort[];
  readonly read: Read;
  /** Set if it is just a name. */
  readonly reference?: Reference;
  /** Whether it is a value that is written out. */
  readonly isLiteral?: boolean;
}

export function nounOf(sorts: readonly Sort[]): string {
  return sorts.map((sort) => NOUNS[sort]).join(' or ');
}

/** Throws unless the operand can be one of the sorts that `user` needs. */
export function expectSort(operand: Operand, wanted: readonly Sort[], user: string): void {
  const { source, sorts } = operand;
  if (sorts.some((sort) => wanted.includes(sort))) return;
  const hint = sorts.includes('vector') ? ` Try ${source}.x or distance(${source}).` : '';
  throw new ConditionError(
    `${user} needs ${nounOf(wanted)}, but ${source} is ${nounOf(sorts)}.${hint}`,
    operand,
  );
}

/** Throws for a written number or text where a test belongs: it would hold for all or for none. */
export function expectTest(operand: Operand, advice: string): void {
  const { isLiteral, sorts, source } = operand;
  if (!isLiteral || sorts[0] === 'bool') return;
  throw new ConditionError(`${source} alone tests nothing. ${advice}`, operand);
}

export function isPoint(result: Result): result is Vector3 {
  return typeof result === 'object' && result !== null && !(result instanceof EntityBox);
}

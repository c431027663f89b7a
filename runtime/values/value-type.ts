import type { Vector3, VectorLike } from './vector.ts';

/** The six types. A type's place in this list is its code. */
export const VALUE_TYPES = ['bool', 'int', 'float', 'vector3', 'entity', 'symbol'] as const;

/** One of the six types that a key can have. */
export type ValueType = (typeof VALUE_TYPES)[number];

/** The game's id for a thing: any signed 32-bit integer. */
export type Entity = number;

interface Values {
  bool: boolean;
  int: number;
  float: number;
  vector3: Vector3;
  entity: Entity | null;
  symbol: string;
}

/** What `get` gives for a key of this type. */
export type Value<Type extends ValueType = ValueType> = Values[Type];

/** What `set` takes for a key of this type. */
export type Input<Type extends ValueType = ValueType> = Type extends 'vector3'
  ? VectorLike
  : Values[Type];

export function isInt(value: unknown): value is number {
  return typeof value === 'number' && (value | 0) === value;
}

export function isVector(value: unknown): value is VectorLike {
  // An optional chain would box `x`.
  if (value === null || value === undefined) return false;
  const vector = value as VectorLike;
  return (
    typeof vector.x === 'number' &&
    typeof vector.y === 'number' &&
    (typeof vector.z === 'number' || vector.z === undefined)
  );
}

/** Whether `set` would take this value for a key of this type. */
export function fits(type: ValueType, value: unknown): boolean {
  switch (type) {
    case 'bool':
      return typeof value === 'boolean';
    case 'int':
      return isInt(value);
    case 'float':
      return typeof value === 'number';
    case 'vector3':
      return isVector(value);
    case 'entity':
      return value === null || isInt(value);
    case 'symbol':
      return typeof value === 'string';
  }
}

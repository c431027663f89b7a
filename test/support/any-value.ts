import fc from 'fast-check';
import type { Input, Value, ValueType } from 'boardsight';

// Few values, so that writes often repeat, and each of them awkward.
const double = fc.constantFrom(0, -0, NaN, -NaN, Infinity, -Infinity, 0.1, 0.1 + 1e-12, -1e-50, 1);
const int = fc.constantFrom(0, -0, 1, -1, 2 ** 31 - 1, -(2 ** 31));

/** Values that fit each type. */
export const inputs: Record<ValueType, fc.Arbitrary<Input>> = {
  bool: fc.boolean(),
  int,
  float: fc.oneof(double, fc.double()),
  vector3: fc.record(
    { x: double, y: fc.constantFrom(0, -0), z: double },
    { requiredKeys: ['x', 'y'] },
  ),
  entity: fc.option(int),
  symbol: fc.constantFrom('', 'idle', 'crouched', 'über'),
};

export const anyType = fc.constantFrom(...(Object.keys(inputs) as ValueType[]));

/** What a key gives back for an input: one zero, and vectors in 32-bit floats. */
export function stored(input: Input): Value {
  if (typeof input === 'number') return input + 0;
  if (typeof input !== 'object' || input === null) return input;
  const [x, y, z] = [input.x, input.y, input.z ?? 0].map((axis) => Math.fround(axis) + 0);
  return { x, y, z };
}

import type { Value, ValueType } from './value-type.ts';

// How values are held as 32-bit words, on boards and in the trace alike. Equal values always have
// equal words (one zero, one NaN), so a write can test for change without knowing the type.

/** How many words a value of each type takes. An entity is its id, then 1 unless it is null. */
export const WIDTH: Readonly<Record<ValueType, number>> = {
  bool: 1,
  int: 1,
  float: 2,
  vector3: 3,
  entity: 2,
  symbol: 1,
};

const read = new Int32Array(4);
const readDoubles = new Float64Array(read.buffer);
const readFloats = new Float32Array(read.buffer);

/** The double in the two words at `at`, which need not be aligned. */
export function doubleAt(words: Int32Array, at: number): number {
  read[0] = words[at];
  read[1] = words[at + 1];
  return readDoubles[0];
}

/** The 32-bit float in the word at `at`. */
export function floatAt(words: Int32Array, at: number): number {
  read[0] = words[at];
  return readFloats[0];
}

/** The value whose words start at `at`. */
export function valueAt(
  type: ValueType,
  words: Int32Array,
  at: number,
  nameOf: (symbol: number) => string | undefined,
): Value {
  switch (type) {
    case 'bool':
      return words[at] !== 0;
    case 'int':
      return words[at];
    case 'float':
      return doubleAt(words, at);
    case 'vector3':
      return { x: floatAt(words, at), y: floatAt(words, at + 1), z: floatAt(words, at + 2) };
    case 'entity':
      return words[at + 1] === 0 ? null : words[at];
    case 'symbol':
      return nameOf(words[at] >>> 0) ?? `#${(words[at] >>> 0).toString(16)}`;
  }
}

// Tests for NaN by its bits, since putting a number together from its words stalls the processor.

const SIZE = 0x7fff_ffff;
const FLOAT_INFINITY = 0x7f80_0000;
/** The high word. The low one is 0. */
const DOUBLE_INFINITY = 0x7ff0_0000;

export function isDoubleNaN(words: Int32Array, at: number): boolean {
  const high = words[at + 1] & SIZE;
  return high > DOUBLE_INFINITY || (high === DOUBLE_INFINITY && words[at] !== 0);
}

/** Whether any of the three parts is. */
export function isVectorNaN(words: Int32Array, at: number): boolean {
  return Math.max(words[at] & SIZE, words[at + 1] & SIZE, words[at + 2] & SIZE) > FLOAT_INFINITY;
}

/** Scrambles a 32-bit integer, so that neighbouring inputs give unrelated outputs. */
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0_aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a_2d97);
  return bits ^ (bits >>> 15);
}

const ODD_STEP = 0x9e37_79b9;

/** A number from 0 up to 1 that depends on these four integers alone. */
export function randomOf(seed: number, entity: number, tick: number, draw: number): number {
  let bits = scramble((seed + ODD_STEP) | 0);
  bits = scramble((bits + entity) | 0);
  bits = scramble((bits + tick) | 0);
  return (scramble((bits + draw) | 0) >>> 0) / 2 ** 32;
}

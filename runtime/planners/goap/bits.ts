// A set of conditions is a run of 32-bit words, in which condition `n` is bit `n`.

export function wordsFor(count: number): number {
  return (count + 31) >> 5;
}

export function bitsOf(places: readonly number[], width: number): Int32Array {
  const bits = new Int32Array(width);
  for (const place of places) setBit(bits, place, true);
  return bits;
}

/** `from` is the word at which the set starts. */
export function hasBit(bits: Int32Array, place: number, from = 0): boolean {
  return (bits[from + (place >> 5)] & (1 << place)) !== 0;
}

/** True if that changed it. */
export function setBit(bits: Int32Array, place: number, isOn: boolean): boolean {
  if (hasBit(bits, place) === isOn) return false;
  bits[place >> 5] ^= 1 << place;
  return true;
}

/** Whether the set that starts at `from` has all of `wanted`. */
export function hasAll(bits: Int32Array, wanted: Int32Array, from = 0): boolean {
  for (let word = 0; word < wanted.length; word++) {
    if ((wanted[word] & ~bits[from + word]) !== 0) return false;
  }
  return true;
}

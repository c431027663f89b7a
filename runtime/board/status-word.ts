// Each key has one status word in its board's row: two flags, and its version above them. A write
// then learns whether the key was set, and whether anyone is watching, from a single load.

export const SET = 1;
export const OBSERVED = 2;
export const VERSION_SHIFT = 2;

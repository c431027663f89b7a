/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** A sequence that depends on these whole numbers alone. Agents have `agent.random` instead. */
export function seededRandom(...seeds: number[]): Random {
  let state = 0;
  const next = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) | 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b_3c6d) >>> 0) / 2 ** 32;
  };
  for (const seed of seeds) state = (next() * 2 ** 32) ^ seed;
  return next;
}

// Villagers with five needs and five options, who decide on every tick. Each action eases its own
// need and lets another grow, so choices keep changing. Those writes are timed in both contenders.

export const NEEDS = ['hunger', 'fatigue', 'fear', 'boredom', 'greed'] as const;
export const WEIGHTS = [1, 0.95, 1.3, 0.8, 0.9];
export const COMMITMENT = 0.25;
export const EASE = 0.011;
export const GROWTH = 0.013;

// The scores, before their weights:
//   eat: hunger squared   sleep: the mean of fatigue and of no fear   flee: fear squared
//   chat: boredom         work: the mean of greed and of no fatigue

// The large set has twelve options, each the mean of three factors: the logistic curve of the need
// that it eases, the lack of the next need, and a line from a half to 1 of the one after that.
export const LARGE = Array.from({ length: 12 }, (_, place) => ({
  needs: [0, 1, 2].map((step) => (place + step) % NEEDS.length),
  middle: 0.3 + place / 30,
  weight: 1 + place / 40,
}));

/** From 0 up to 1. */
export function firstLevel(agent: number, need: number): number {
  return (Math.imul(agent * 5 + need + 1, 0x9e37_79b1) >>> 8) / 2 ** 24;
}

/** The need that grows on this tick. It is never the one being eased. */
export function growing(eased: number, tick: number): number {
  return (eased + 1 + (tick & 3)) % NEEDS.length;
}

export function checksumOf(choices: Uint8Array): number {
  return choices.reduce((sum, choice) => (Math.imul(sum, 31) + choice) | 0, 0);
}

/** `FUZZ=100` makes every fuzzer run a hundred times as long, from another seed. */
const scale = Number(process.env.FUZZ ?? 1);

export const fuzzRuns = (count: number) => ({
  seed: scale,
  numRuns: count * scale,
  endOnFailure: true,
});

export const fuzzTime = { timeout: 60_000 * scale };

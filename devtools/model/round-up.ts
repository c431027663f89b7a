/** The first round number from here up, such as 0.5, 1, 2, 5 or 10. */
export function roundUp(least: number): number {
  const power = Math.floor(Math.log10(least));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((one) => one >= least)!;
}

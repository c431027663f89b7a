/**
 * Adds a number above 0 to a decision's outline: a hash of its vetoes and cooldowns, which starts at
 * 0 and stays small enough never to be boxed.
 */
export function mix(outline: number, place: number): number {
  return (Math.imul(outline, 0x0100_0193) + place) & 0x3fff_ffff;
}

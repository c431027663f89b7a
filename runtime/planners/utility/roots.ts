import { Cell } from './curves.ts';
import type { Option } from './options.ts';
import type { Scorer } from './scorer.ts';

// A deep option is one whose mean is any root of its product but the square root. That takes as long
// as the rest of the option, so it waits until the option might win, or a table is written.

/** A product below this may have lost digits, or have become 0 with no veto. */
export const LEAST_EXACT = 1e-300;

/** Leaves far more room than rounding needs, where a product is ruled out with no root taken. */
const MARGIN = 0.999_999;
/** Past this, multiplying takes longer than the root. */
const MOST_DEGREES = 16;

const cell = /* @__PURE__ */ new Cell();

/** Scores every deep option. */
export function takeRoots({ deep }: Scorer): void {
  for (let at = 0; at < deep.length; at++) takeRoot(deep[at]);
}

/** Scores the deep options that might beat the running one, and gives the others 0 for now. */
export function takeRivalRoots({ deep, bonus }: Scorer, running: Option): void {
  if (running.isDeep) takeRoot(running);
  const best = running.score * bonus;
  for (let at = 0; at < deep.length; at++) {
    const option = deep[at];
    if (option === running) continue;
    // The product that it needs. Rounding the degree up can only ask for less, or for more than 1.
    const mean = best / option.weight;
    let needed = mean * MARGIN;
    if (option.degree > MOST_DEGREES) needed = 0;
    else for (let degree = 1; degree < option.degree; degree++) needed *= mean;
    if (option.product < needed && needed > LEAST_EXACT) option.standing = option.score = 0;
    else takeRoot(option);
  }
}

/** Works out an option's score from its product. */
export function takeRoot(option: Option): void {
  cell.value = option.product;
  if (option.product > LEAST_EXACT) option.root.bend(cell);
  else takeEachRoot(option);
  option.standing = option.score = option.weight * cell.value;
}

/** It is slow, but cannot underflow. */
function takeEachRoot({ factors }: Option): void {
  cell.value = 0;
  for (let at = 0; at < factors.length; at++) if (factors[at].value === 0) return;
  cell.value = 1;
  for (let at = 0; at < factors.length; at++) cell.value *= factors[at].value ** factors[at].share;
}

import { checkSpan } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';

/** Turns an input into a factor. What it returns is clamped to between 0, a veto, and 1. */
export type Curve = (x: number) => number;

/** A double that crosses a call is boxed, so a stock curve also works in place, on `cell[0]`. */
export interface InPlace {
  readonly bend?: (cell: Float64Array) => void;
  readonly label?: string;
}

function stockCurve(label: string, bend: (cell: Float64Array) => void): Curve {
  const cell = new Float64Array(1);
  const curve: Curve = (x) => {
    cell[0] = unit(x);
    bend(cell);
    return unit(cell[0]);
  };
  return Object.assign(curve, { bend, label });
}

/** Clamps to between 0 and 1, and takes NaN for 0. */
function unit(x: number): number {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

/** A straight line from `from` at 0 to `to` at 1. With `from` above 0 it never vetoes. */
export function linearCurve(from = 0, to = 1): Curve {
  checkFinite(from, 'The start of linearCurve');
  checkFinite(to, 'The end of linearCurve');
  return stockCurve(`linear ${from} to ${to}`, (cell) => {
    cell[0] = from + (to - from) * cell[0];
  });
}

/** Rises late with an exponent above 1, and early with one below. */
export function powerCurve(exponent = 2): Curve {
  checkSpan(exponent, 'The exponent of powerCurve');
  return stockCurve(`power ${exponent}`, (cell) => {
    cell[0] = exponent === 2 ? cell[0] * cell[0] : cell[0] ** exponent;
  });
}

/** An S that passes one half at `middle`. It falls if `steepness` is negative. */
export function logisticCurve(middle = 0.5, steepness = 10): Curve {
  checkFinite(middle, 'The middle of logisticCurve');
  checkFinite(steepness, 'The steepness of logisticCurve');
  return stockCurve(`logistic at ${middle}, steepness ${steepness}`, (cell) => {
    cell[0] = 1 / (1 + Math.exp(steepness * (middle - cell[0])));
  });
}

/** A veto below the threshold, and 1 from there on. */
export function stepCurve(threshold = 0.5): Curve {
  checkFinite(threshold, 'The threshold of stepCurve');
  return stockCurve(`step at ${threshold}`, (cell) => {
    cell[0] = cell[0] >= threshold ? 1 : 0;
  });
}

/** A bell that is 1 at `middle`. `width` is its standard deviation. */
export function bellCurve(middle = 0.5, width = 0.15): Curve {
  checkFinite(middle, 'The middle of bellCurve');
  checkSpan(width, 'The width of bellCurve');
  return stockCurve(`bell at ${middle}, width ${width}`, (cell) => {
    const away = (cell[0] - middle) / width;
    cell[0] = Math.exp((-away * away) / 2);
  });
}

export function checkFinite(value: number, role: string): void {
  if (!Number.isFinite(value)) {
    throw new RangeError(`${role} must be a finite number, not ${describe(value)}.`);
  }
}

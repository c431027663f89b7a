import { checkSpan } from '../../values/checks.ts';
import { describe } from '../../values/describe.ts';

/** Turns an input into a factor. What it returns is clamped to between 0, a veto, and 1. */
export type Curve = (x: number) => number;

const LINE = 0;
const POWER = 1;
const LOGISTIC = 2;
const STEP = 3;
const BELL = 4;

/** A stock curve as data, so that scoring makes the same call for them all, which V8 inlines. */
export class Formula {
  declare readonly shape: number;
  declare readonly first: number;
  declare readonly second: number;
  readonly label: string;

  constructor(label: string, shape: number, first: number, second = 0.5) {
    this.label = label;
    this.shape = shape;
    this.first = first;
    this.second = second;
  }

  get isSquare(): boolean {
    return this.shape === POWER && this.first === 2;
  }

  /** Works in place on a value from 0 to 1, since a double that crosses a call is boxed. */
  bend(cell: Cell): void {
    const { shape, first, second } = this;
    const x = cell.value;
    if (shape === POWER) this.#raise(cell);
    else if (shape === LINE) cell.value = first + (second - first) * x;
    else if (shape === LOGISTIC) cell.value = 1 / (1 + Math.exp(second * (first - x)));
    else if (shape === STEP) cell.value = x >= first ? 1 : 0;
    else cell.value = Math.exp(-(((x - first) / second) ** 2) / 2);
  }

  /** In Node 20, `**` takes 31 ns: over twice as long as the last of these, and four times the rest. */
  #raise(cell: Cell): void {
    const { first } = this;
    const x = cell.value;
    if (first === 1) return;
    if (first === 1 / 2) cell.value = Math.sqrt(x);
    else if (first === 1 / 3) cell.value = Math.cbrt(x);
    else if (first === 1 / 4) cell.value = Math.sqrt(Math.sqrt(x));
    else if (first === 2) cell.value = x * x;
    else if (first === 3) cell.value = x * x * x;
    else cell.value = Math.exp(Math.log(x) * first);
  }
}

/** Where an input and its factor are worked out. */
export class Cell {
  value = 0.5;
}

/** Raises to a power above 0. */
export function power(exponent: number): Formula {
  return new Formula(`power ${exponent}`, POWER, exponent);
}

function stockCurve(formula: Formula): Curve {
  const cell = new Cell();
  const curve: Curve = (x) => {
    cell.value = unit(x);
    formula.bend(cell);
    return unit(cell.value);
  };
  return Object.assign(curve, { formula });
}

/** Clamps to between 0 and 1, and takes NaN for 0. */
function unit(x: number): number {
  return x > 0 ? (x < 1 ? x : 1) : 0;
}

/** A straight line from `from` at 0 to `to` at 1. With `from` above 0 it never vetoes. */
export function linearCurve(from = 0, to = 1): Curve {
  checkFinite(from, 'The start of linearCurve');
  checkFinite(to, 'The end of linearCurve');
  return stockCurve(new Formula(`linear ${from} to ${to}`, LINE, from, to));
}

/** Rises late with an exponent above 1, and early with one below. */
export function powerCurve(exponent = 2): Curve {
  checkSpan(exponent, 'The exponent of powerCurve');
  return stockCurve(power(exponent));
}

/** An S that passes one half at `middle`. It falls if `steepness` is negative. */
export function logisticCurve(middle = 0.5, steepness = 10): Curve {
  checkFinite(middle, 'The middle of logisticCurve');
  checkFinite(steepness, 'The steepness of logisticCurve');
  return stockCurve(
    new Formula(`logistic at ${middle}, steepness ${steepness}`, LOGISTIC, middle, steepness),
  );
}

/** A veto below the threshold, and 1 from there on. */
export function stepCurve(threshold = 0.5): Curve {
  checkFinite(threshold, 'The threshold of stepCurve');
  return stockCurve(new Formula(`step at ${threshold}`, STEP, threshold));
}

/** A bell that is 1 at `middle`. `width` is its standard deviation. */
export function bellCurve(middle = 0.5, width = 0.15): Curve {
  checkFinite(middle, 'The middle of bellCurve');
  checkSpan(width, 'The width of bellCurve');
  return stockCurve(new Formula(`bell at ${middle}, width ${width}`, BELL, middle, width));
}

export function checkFinite(value: number, role: string): void {
  if (!Number.isFinite(value)) {
    throw new RangeError(`${role} must be a finite number, not ${describe(value)}.`);
  }
}

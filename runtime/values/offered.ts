import { symbolName } from './symbol.ts';
import { staged } from './words.ts';

// Stages floats and symbols in two halves, so that the number itself never crosses a call.

const stagedDouble = new Float64Array(staged.buffer);
const NAN_HIGH_WORD = 0x7ff8_0000;

// Ids seen lately, by their low bits, which spares `setSymbol` a map lookup.
const RECENT_MASK = 1023;
const recent = new Uint32Array(RECENT_MASK + 1);

/** The number that `offerNumber` took last. */
export const offered: Float64Array = new Float64Array(1);

/**
 * Takes a number and gives 0; anything else is given back. V8 inlines a function of up to 27 bytes
 * of bytecode whatever its caller's size, so keep this one as it is.
 */
export function offerNumber(value: unknown): unknown {
  if (typeof value !== 'number') return value;
  offered[0] = value;
  return 0;
}

/** Stages the offered number as a float. */
export function stageFloat(): void {
  // Adding 0 turns -0 into 0.
  const value = offered[0] + 0;
  stagedDouble[0] = value;
  if (value !== value) {
    staged[0] = 0;
    staged[1] = NAN_HIGH_WORD;
  }
}

/** Stages the offered number as a symbol. False if `symbol` never made it. */
export function stageSymbol(): boolean {
  const id = offered[0];
  if (recent[id & RECENT_MASK] !== id) {
    if (symbolName(id) === undefined) return false;
    recent[id & RECENT_MASK] = id;
  }
  staged[0] = id;
  return true;
}

import type { DetailField } from '../../agents/details.ts';
import { numbered } from '../decider.ts';
import { FACTOR_FIELDS, OPTION_FIELDS, UTILITY_FIELDS } from '../utility-details.ts';
import { takeRoots } from './roots.ts';
import type { Scorer } from './scorer.ts';

// Places in a table, and among the fields of one factor. See utility-details.ts.
export const CHOSEN = 2;
export const COMMITTED = 3;
const FIRST_FACTOR = 4;
const FACTOR = 1;
const FACTOR_WIDTH = 2;

/** A table has gone cold by the time that it is written again, so it holds no more than it must. */
export function fieldsOf({ options, factors, cools, draws }: Scorer): DetailField[] {
  const isUsed = { score: true, readyAt: cools, luck: draws };
  return [
    ...UTILITY_FIELDS,
    ...numbered(FACTOR_FIELDS, factors.length),
    ...OPTION_FIELDS.flatMap((field) => numbered([field], isUsed[field] ? options.length : 0)),
  ];
}

/** Writes the factors and options of the decision that is being made into the table at `first`. */
export function tabulate(scorer: Scorer, tables: Float64Array, first: number): void {
  const { options, factors } = scorer;
  takeRoots(scorer);
  let at = first + FIRST_FACTOR;
  for (let index = 0; index < factors.length; index++) {
    tables[at++] = factors[index].input;
    tables[at++] = factors[index].value;
  }
  for (let place = 0; place < options.length; place++) tables[at++] = options[place].score;
  if (scorer.cools) {
    for (let place = 0; place < options.length; place++) tables[at++] = options[place].readyAt;
  }
  if (scorer.draws) {
    for (let place = 0; place < options.length; place++) tables[at++] = options[place].luck;
  }
}

/** The factor that moved most in favour of a new choice from one table to the next, or -1. */
export function blame(scorer: Scorer, tables: Float64Array, before: number, after: number): number {
  const { options, cools, draws } = scorer;
  const former = tables[before + CHOSEN] | 0;
  const chosen = tables[after + CHOSEN] | 0;
  const readyAt = FIRST_FACTOR + scorer.factors.length * FACTOR_WIDTH + options.length;
  const beganCooling = cools && former >= 0 && tables[after + readyAt + former] > 0;
  const endedCooling = cools && chosen >= 0 && tables[before + readyAt + chosen] > 0;
  // Luck and cooldowns change a choice with no help from any factor.
  const isVetoOnly = endedCooling || (tables[after + COMMITTED] < 0 && (draws || beganCooling));
  let cause = -1;
  let most = isVetoOnly ? Number.MAX_VALUE : 1;

  for (let side = 0; side < 2; side++) {
    const place = side === 0 ? chosen : former;
    if (place < 0) continue;
    const { factors } = options[place];
    for (let at = 0; at < factors.length; at++) {
      const { index } = factors[at].definition;
      const field = FIRST_FACTOR + index * FACTOR_WIDTH + FACTOR;
      const old = tables[before + field];
      const ratio = side === 0 ? tables[after + field] / old : old / tables[after + field];
      // A share of the mean can only bring the ratio closer to 1.
      if (!(ratio > most)) continue;
      const { share } = factors[at];
      const gain = share === 1 ? ratio : share === 0.5 ? Math.sqrt(ratio) : ratio ** share;
      if (gain > most) {
        most = gain;
        cause = index;
      }
    }
  }
  return cause;
}

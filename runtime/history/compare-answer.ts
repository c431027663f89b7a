import { valueOffset } from './key-past.ts';
import { CellField, ROW, type Segment } from './segment.ts';
import { MOST_WRITES, type Tally } from './sensor-ledger.ts';

/** How often agents must have agreed on a value before that is worth pointing out. */
const ENOUGH_AGREEMENTS = 10;

/** Compares what a sensor has just written with what it gave the agent before, on this tick. */
export function compareAnswer(
  segment: Segment,
  tally: Tally,
  cell: number,
  width: number,
  at: number,
): void {
  if (tally.nextWrite === MOST_WRITES) return;
  const { words } = segment;
  const { answers } = tally;
  const place = tally.nextWrite++ * 2;
  const value = valueOffset(segment, cell, segment.cells.data[cell * ROW + CellField.last]);
  const other = answers[place + 1];

  if (answers[place] === segment.steps.length) {
    let same = value < 0 === other < 0;
    for (let word = 0; same && value >= 0 && word < width; word++) {
      same = words[value + word] === words[other + word];
    }
    if (!same) {
      tally.comparing = false;
      tally.differedAt = at;
    } else if (value >= 0 && ++tally.agreements === ENOUGH_AGREEMENTS) {
      // Finding nothing for everyone says little, so only values count.
      tally.agreedAt = at;
    }
  }
  answers[place] = segment.steps.length;
  answers[place + 1] = value;
}

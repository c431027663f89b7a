import { expect, test } from 'vitest';
import { behavior3js } from '../../bench/trees/behavior3js.ts';
import { boardsight, recording } from '../../bench/trees/boardsight.ts';
import { mistreevous } from '../../bench/trees/mistreevous.ts';
import type { Contender } from '../../bench/measure.ts';

function sumsOf(contender: Contender): number[] {
  return Array.from({ length: 600 }, () => {
    contender.step();
    return contender.checksum();
  });
}

test.each([
  ['behavior3js', behavior3js],
  ['Mistreevous', mistreevous],
  ['a recorded system', recording],
])('%s makes the same decisions in the benchmark, turn for turn', (_name, contender) => {
  const expected = sumsOf(boardsight(40));
  expect(new Set(expected).size).toBe(600);
  expect(sumsOf(contender(40))).toEqual(expected);
});

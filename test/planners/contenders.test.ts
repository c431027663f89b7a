import { expect, test } from 'vitest';
import { baseline } from '../bench/goap/baseline.ts';
import { boardsight as planning } from '../bench/goap/boardsight.ts';
import { boardsight as scoring, large } from '../bench/utility/boardsight.ts';
import { large as largeYuka, yuka } from '../bench/utility/yuka.ts';

test.each([
  [scoring, yuka],
  [scoring, (agents: number) => yuka(agents, true)],
  [large, largeYuka],
  [planning, baseline],
])('the contenders of a benchmark keep making the same decisions (%#)', (...makers) => {
  const [ours, theirs] = makers.map((make) => {
    const contender = make(30);
    return Array.from({ length: 200 }, () => (contender.step(), contender.checksum()));
  });
  expect(ours).toEqual(theirs);
  expect(new Set(ours).size).toBeGreaterThan(5);
});

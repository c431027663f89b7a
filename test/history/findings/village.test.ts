import { expect, test } from 'vitest';
import { createVillage } from '../../../demo/village/create-village.ts';
import { record } from '../../../runtime/debug.ts';
import { run } from '../../demo/watching.ts';
import { scan } from './yard.ts';

test.each([1, 7, 12])('ten minutes of the village with seed %i give no finding', (seed) => {
  const village = createVillage({ seed });
  const history = record(village.ai);
  run(village, 600);
  expect(scan(history.wholeSegments())).toEqual([]);

  // The same scan does see a bug, so its silence was not blindness.
  const { board } = village.ai.agentOf(1)!;
  run(village, 1, () => board.set(board.layout.key('merry'), village.ai.tick % 2 === 0));
  expect(scan(history.wholeSegments())).toContainEqual(
    expect.objectContaining({ kind: 'flapping', entity: 1, key: 'merry' }),
  );
});

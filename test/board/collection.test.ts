import { expect, test } from 'vitest';
import { Blackboard, defineLayout, SharedBlackboard, Variables } from 'boardsight';
import { survivors, weakly } from '../support/collected.ts';
import { alert, layout } from '../support/guard-layout.ts';

test('a dropped layout is collected with its boards, their memory and their observers', async () => {
  const refs = weakly(() => {
    const dropped = defineLayout({ count: 'int' });
    const board = new Blackboard(dropped);
    const observer = () => {};
    board.addObserver(dropped.keys.count, observer);
    board.setInt(dropped.keys.count, 1);
    return { dropped, board, observer, memory: board.words, shared: new SharedBlackboard(dropped) };
  });
  expect(await survivors(refs)).toEqual([]);
});

test('dropped boards and variables are collected while their layout lives on', async () => {
  const refs = weakly(() => {
    const boards = Array.from({ length: 2000 }, () => new Blackboard(layout));
    const variables = new Variables();
    variables.set('health', 1);
    return { layout, board: boards[1999], memory: boards[1000].words, variables };
  });
  expect(await survivors(refs)).toEqual(['layout']);
});

test("a removed handle that the game keeps holds none of the board's other observers", async () => {
  const board = new Blackboard(layout);
  const kept: unknown[] = [];
  const refs = weakly(() => {
    const [before, middle, after] = [1, 2, 3].map(() => board.addObserver(alert, () => {}));
    for (const handle of [middle, before, after]) board.removeObserver(handle);
    kept.push(middle);
    return { before, middle, after };
  });
  expect(await survivors(refs)).toEqual(['middle']);
  expect(kept).toHaveLength(1);
});

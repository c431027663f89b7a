import { expect, test } from 'vitest';
import { HistoryCap } from '../../devtools/model/history-cap.ts';
import { advance, newMemory, ORIGIN, startCamp, watchCamp } from './watched-camp.ts';

const MB = 2 ** 20;

test('a choice outlives the panel and comes before the default, until the default is chosen', () => {
  const memory = newMemory();
  expect(new HistoryCap(memory).bytes.value).toBe(256 * MB);
  new HistoryCap(memory).choose(64 * MB);

  const cap = new HistoryCap(memory, 100 * MB);
  expect(cap.bytes.value).toBe(64 * MB);
  expect(cap.choices.slice(1, 4)).toEqual([64 * MB, 100 * MB, 128 * MB]);
  cap.choose(100 * MB);
  expect(new HistoryCap(memory, 300 * MB).bytes.value).toBe(300 * MB);
});

test.each(['', '0', '-1', 'NaN', 'Infinity', '12', '{}'])(
  'a remembered "%s" leaves the default in force',
  (text) => {
    expect(new HistoryCap({ getItem: () => text, setItem() {} }).bytes.value).toBe(256 * MB);
  },
);

test('the cap holds for games that come later, and never for a recording', async () => {
  const { model, session } = await watchCamp();
  const bytes = await session.game.trace.history.save();
  await model.games.files.open([new File([bytes], 'camp.boardsight')]);
  model.cap.choose(32 * MB);
  model.games.offer(startCamp('later').inspector, ORIGIN);

  const caps = model.games.all.value.map(({ trace }) => trace.history.keep);
  expect(caps).toEqual([32 * MB, Infinity, 32 * MB]);
});

test('a lower cap frees memory at once, even in a game that has ended', async () => {
  const { camp, model, session } = await watchCamp(200);
  const { history } = session.game.trace;
  while (history.bytes < 12 * MB) await advance(camp, session, 200);
  camp.inspector.dispose();
  const before = session.moment.value!;

  model.cap.choose(4 * MB);
  expect(history.bytes).toBeLessThanOrEqual(4 * MB);
  expect(session.moment.value).not.toBe(before);
  expect(session.moment.value!.tick).toBe(before.tick);
  expect(session.timeline.window.whole.value.from).toBe(history.firstTick);
});

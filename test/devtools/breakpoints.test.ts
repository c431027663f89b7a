import { expect, test } from 'vitest';
import { MAX_BREAKPOINTS } from '../../runtime/protocol/messages.ts';
import { layout } from './camp.ts';
import {
  advance,
  boardNamed,
  newMemory,
  ORIGIN,
  startCamp,
  watchCamp,
  type RunningCamp,
} from './watched-camp.ts';

const OUT_OF_ARROWS = { condition: 'arrows == 0', agent: null, effect: 'game' } as const;

function spendArrows({ ai }: RunningCamp, entity: number): void {
  ai.agentOf(entity)!.board.set(layout.keys.arrows, 0);
  ai.step(0.05);
}

test('a hit holds the game, says why, and selects the agent on the live tick', async () => {
  const { camp, session } = await watchCamp();
  const { breakpoints, game } = session;
  await advance(camp, session, 3);
  session.playhead.goToTick(1);
  breakpoints.put(OUT_OF_ARROWS);
  spendArrows(camp, 2);
  await expect.poll(() => session.board.value?.name).toBe('Ilse');
  expect(session.playhead.isLive.value).toBe(true);
  expect(game.status.value.paused).toBe(true);
  expect(breakpoints.stop.value).toMatchObject({ name: 'Ilse', entry: OUT_OF_ARROWS });
  session.togglePause();
  await expect.poll(() => breakpoints.stop.value).toBeUndefined();
});

test("one agent's breakpoint passes over the others", async () => {
  const { camp, session } = await watchCamp();
  session.breakpoints.put({ ...OUT_OF_ARROWS, agent: { entity: 1, name: 'Osk' } });
  spendArrows(camp, 2);
  spendArrows(camp, 1);
  await expect.poll(() => session.breakpoints.stop.value?.name).toBe('Osk');
  expect(session.breakpoints.hits.value.get(1)).toBe(1);
});

test('a second held agent does not take the selection, and each can be let go', async () => {
  const { camp, session } = await watchCamp();
  const { breakpoints, game } = session;
  breakpoints.put({ ...OUT_OF_ARROWS, effect: 'agent' });
  spendArrows(camp, 2);
  spendArrows(camp, 1);
  await expect.poll(() => game.marks.value.held).toHaveLength(2);
  expect(session.board.value?.name).toBe('Ilse');
  game.toggleHold(boardNamed(session, 'Ilse').serial);
  await expect.poll(() => game.marks.value.held).toEqual([boardNamed(session, 'Osk').serial]);
  expect(breakpoints.stop.value).toBeUndefined();
});

test('one that is switched off, edited or removed no longer holds the game', async () => {
  const { camp, session } = await watchCamp();
  const { breakpoints } = session;
  breakpoints.put(OUT_OF_ARROWS);
  breakpoints.enable(1, false);
  spendArrows(camp, 1);
  breakpoints.put({ ...OUT_OF_ARROWS, id: 1, condition: 'arrows == 9' });
  spendArrows(camp, 2);
  breakpoints.put(OUT_OF_ARROWS);
  breakpoints.remove(2);
  spendArrows(camp, 3);
  expect((await advance(camp, session)).tick).toBe(5);
  expect(breakpoints.all).toMatchObject([{ id: 1, condition: 'arrows == 9', enabled: true }]);
});

test('they come back with the same game, and with no other', async () => {
  const { camp, model, session } = await watchCamp();
  session.breakpoints.put(OUT_OF_ARROWS);
  camp.inspector.dispose();
  const reloaded = startCamp();
  model.games.offer(reloaded.inspector, ORIGIN);
  spendArrows(reloaded, 2);
  await expect.poll(() => model.session.value!.breakpoints.stop.value?.name).toBe('Ilse');

  model.games.offer(startCamp('other').inspector, ORIGIN);
  model.games.show(model.games.all.value.at(-1)!);
  expect(model.session.value!.breakpoints.all).toEqual([]);
  const { tick } = reloaded.ai;
  spendArrows(reloaded, 1);
  reloaded.ai.step(0.05);
  expect(reloaded.ai.tick).toBe(tick + 2);
});

test('a twin is not added, one too many is refused, and a spoiled memory gives none', async () => {
  const memory = newMemory();
  const { breakpoints } = (await watchCamp(0, memory)).session;
  for (let count = 0; count < MAX_BREAKPOINTS; count++) {
    breakpoints.put({ ...OUT_OF_ARROWS, condition: `arrows == ${count}` });
  }
  expect(breakpoints.put(OUT_OF_ARROWS)).toBeUndefined();
  expect(breakpoints.put({ ...OUT_OF_ARROWS, effect: 'agent' })).toMatch(/Remove one/);
  expect(breakpoints.all).toHaveLength(MAX_BREAKPOINTS);
  const spoiled = await watchCamp(0, { ...memory, getItem: () => '[{"id":' });
  expect(spoiled.session.breakpoints.all).toEqual([]);
});

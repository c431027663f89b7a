import { expect, test } from 'vitest';
import { layout } from './camp.ts';
import { advance, openModel, rowOf, watchCamp } from './watched-camp.ts';

async function savedCamp(extras = 0, steps = 9): Promise<File> {
  const { camp, model, session } = await watchCamp(extras);
  camp.ai.agentOf(2)!.board.set(layout.keys.arrows, 2);
  await advance(camp, session, steps);
  camp.inspector.dispose();
  await expect.poll(() => session.game.ended.value).toBe(true);
  const bytes = await model.games.files.save(session.game, 'camp.boardsight');
  return new File([bytes!], 'camp.boardsight');
}

test('a game that has ended can be saved, and opened read-only with no game', async () => {
  const file = await savedCamp();
  const model = openModel();
  await model.games.files.open([file]);
  const session = model.session.value!;
  expect(session.moment.value!.tick).toBe(10);
  const { serial, state } = rowOf(session, 'Ilse', 'arrows');
  expect(state.value).toBe(2);
  expect(await session.game.write(serial, 'arrows', 1)).toMatch(/nothing can be changed/);
  model.games.close(session.game);
  expect(model.session.value).toBeUndefined();
});

test('a bad file is refused with its cause, and what was open stays open', async () => {
  const { model, session } = await watchCamp();
  await model.games.files.open([new File(['Dear diary, today the guards'], 'notes.txt')]);
  expect(model.games.files.failures.value).toMatchObject([
    { fileName: 'notes.txt', cause: expect.stringMatching(/not a .*recording/) as string },
  ]);
  expect(model.session.value).toBe(session);
});

test('a file that was cut short opens as far as it goes, and says so', async () => {
  const file = await savedCamp(100, 4000);
  const model = openModel();
  await model.games.files.open([new File([file.slice(0, -20)], file.name)]);
  const { game, moment } = model.session.value!;
  expect(game.recording?.cutShort).toBe(true);
  expect(moment.value!.tick).toBeLessThan(4001);
});

test('a cancelled open is no failure, and opens nothing', async () => {
  const { games } = openModel();
  const opening = games.files.open([await savedCamp()]);
  games.files.transfers.value[0].cancel();
  await opening;
  expect([games.all.value, games.files.failures.value, games.files.transfers.value]).toEqual([
    [],
    [],
    [],
  ]);
});

test('a paused game stays paused behind a recording, which outlives that game', async () => {
  const file = await savedCamp();
  const { camp, model, session } = await watchCamp();
  const { games } = model;
  session.togglePause();
  await games.files.open([file, file]);
  games.close(games.shown.value!);
  expect(games.shown.value).toBe(session.game);
  expect(session.game.status.value.paused).toBe(true);
  camp.inspector.dispose();
  await expect.poll(() => session.game.ended.value).toBe(true);
  expect(games.all.value.filter(({ recording }) => recording)).toHaveLength(1);
});

import { expect, test } from 'vitest';
import { labelsOf } from '../../devtools/model/game-labels.ts';
import { MAX_CHANNELS } from '../../devtools/model/games.ts';
import { directChannel, listen, post, type Channel } from '../../runtime/protocol/channel.ts';
import { PROTOCOL_VERSION, type Command } from '../../runtime/protocol/messages.ts';
import { advance, openModel, ORIGIN, rowOf, startCamp, watchCamp } from './watched-camp.ts';

/** The game's end of a channel, for messages that no real inspector sends. */
function impostor(offer: (channel: Channel) => void, version = PROTOCOL_VERSION): Channel {
  const [ours, theirs] = directChannel();
  offer(theirs);
  post(ours, { type: 'welcome', version, name: 'camp', run: 'run' });
  return ours;
}

test('the first game is shown, and a later one is only listed', async () => {
  const { model, session } = await watchCamp();
  model.games.offer(startCamp('other').inspector, ORIGIN);
  expect(model.games.all.value.map(({ name }) => name)).toEqual(['camp', 'other']);
  expect(model.session.value).toBe(session);
});

test('an ended game stays on show with its last tick, and refuses edits', async () => {
  const { camp, model, session } = await watchCamp();
  camp.ai.step(1);
  camp.inspector.dispose();
  expect(model.session.value).toBe(session);
  expect(session.game.ended.value).toBe(true);
  expect(session.moment.value?.tick).toBe(2);
  await session.editor.clear(rowOf(session, 'Ilse', 'arrows'));
  expect(session.editor.draft.value?.error).toMatch(/has ended/);
});

test.each([
  ['camp', ORIGIN, ORIGIN, true],
  ['other', ORIGIN, ORIGIN, false],
  ['camp', ORIGIN, 'http://advert.test', false],
  ['camp', 'null', 'null', false],
])(
  'after camp ends, does %s (from %s, now at %s) take its place?',
  (name, before, after, takes) => {
    const model = openModel();
    const first = startCamp();
    model.games.offer(first.inspector, before);
    first.inspector.dispose();
    model.games.offer(startCamp(name).inspector, after);
    expect(model.games.shown.value?.ended.value).toBe(!takes);
  },
);

test('a reloaded game is followed even if it speaks before the old one is known to be gone', async () => {
  const { camp, model } = await watchCamp();
  model.games.offer(startCamp().inspector, ORIGIN);
  camp.inspector.dispose();
  expect(model.games.shown.value?.ended.value).toBe(false);
});

test('a twin that ran beside the game does not take its place', async () => {
  const { camp, model, session } = await watchCamp();
  model.games.offer(startCamp().inspector, ORIGIN);
  await advance(camp, session);
  camp.inspector.dispose();
  expect(model.session.value).toBe(session);
});

test('a hundred reloads on one channel keep only the run before the last', () => {
  const model = openModel();
  const [gameEnd, panelEnd] = directChannel();
  model.games.offer(panelEnd, ORIGIN);
  for (let run = 0; run < 100; run++) {
    const { inspector } = startCamp();
    inspector.connect(gameEnd);
    if (run < 99) inspector.dispose();
  }
  expect(model.games.all.value.map((game) => game.ended.value)).toEqual([true, false]);
  expect(model.games.shown.value).toBe(model.games.all.value[1]);
});

test('a hidden panel grants no credit, and catches up once it is seen', async () => {
  const camp = startCamp();
  const model = openModel();
  model.visible.value = false;
  const [gameEnd, panelEnd] = directChannel();
  const commands: string[] = [];
  listen(gameEnd, (command) => commands.push((command as Command).type));
  camp.inspector.connect(gameEnd);
  model.games.offer(panelEnd, ORIGIN);
  camp.ai.step(1);
  // Credit would be granted by a timer that was set before this one.
  await new Promise((resolve) => setTimeout(resolve));
  expect(commands).toEqual(['hello']);
  model.visible.value = true;
  expect((await advance(camp, model.session.value!)).tick).toBe(2);
});

test('the trace keeps coming long after the first credit is used up', async () => {
  const { camp, session } = await watchCamp();
  await advance(camp, session, 60_000);
  expect(session.game.trace.history.bytes).toBeGreaterThan(8 * 2 ** 20);
});

test('pause holds the game, step lets one tick through, and closing the panel lets go', async () => {
  const { camp, model, session } = await watchCamp();
  session.togglePause();
  expect(camp.ai.step(1)).toBe(false);
  session.step();
  expect([camp.ai.step(1), camp.ai.step(1)]).toEqual([true, false]);
  model.dispose();
  expect(camp.ai.step(1)).toBe(true);
});

test('a damaged trace is reported, and messages that make no sense are ignored', () => {
  const model = openModel();
  const game = impostor((channel) => model.games.offer(channel, ORIGIN));
  post(game, { type: 'status', paused: 'yes' });
  post(game, { type: 'batch', segment: 0, words: Int32Array.of(-1, -1, -1) });
  expect(model.games.shown.value?.status.value.paused).toBe(false);
  expect(model.games.shown.value?.trace.damage.value).toMatch(/\w/);
});

test('a game of a newer version is not shown, and the panel says what to update', () => {
  const model = openModel();
  impostor((channel) => model.games.offer(channel, ORIGIN), PROTOCOL_VERSION + 1);
  expect(model.session.value).toBeUndefined();
  expect(model.games.mismatch.value).toMatch(/Update this debugger/);
});

test('a flood of games is capped and leaves the one on show alone', async () => {
  const { model, session } = await watchCamp();
  for (let count = 0; count < 200; count++)
    impostor((channel) => model.games.offer(channel, ORIGIN));
  expect(model.games.all.value).toHaveLength(MAX_CHANNELS);
  expect(model.session.value).toBe(session);
});

test('games that would look alike in the picker are numbered, and the others are not', () => {
  const { games } = openModel();
  for (const name of ['camp', 'keep', 'camp']) games.offer(startCamp(name).inspector, ORIGIN);
  const labels = labelsOf(games.all.value).map((label) => label.replace(/\p{Bidi_Control}/gu, ''));
  expect(labels).toEqual([`camp (1) · ${ORIGIN}`, `keep · ${ORIGIN}`, `camp (2) · ${ORIGIN}`]);
});

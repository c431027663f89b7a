import { expect, test, vi } from 'vitest';
import { Display } from '../../overlay/display.ts';
import { fileNameOf, Saver } from '../../overlay/saver.ts';
import { SceneFeed } from '../../overlay/scene-feed.ts';
import { PALETTE } from '../../overlay/shapes/palette.ts';
import { inspect, openRecording } from '../../runtime/debug.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import { AiSystem, defineLayout } from '../../runtime/index.ts';
import { directChannel, listen, post } from '../../runtime/protocol/channel.ts';
import type { GameSource } from '../../runtime/protocol/link.ts';
import { PROTOCOL_VERSION, type Command } from '../../runtime/protocol/messages.ts';
import { readTrace } from '../support/trace-reader.ts';
import { BOUNDS, only, viewOf, wordsOf } from './scenes.ts';

const layout = defineLayout({ alert: { type: 'float', range: [0, 1] } });

function watch(source: GameSource) {
  const feed = new SceneFeed(source);
  const deliver = vi.fn<(bytes: Uint8Array, name: string) => void>();
  const saver = new Saver(feed, deliver);
  const display = new Display(feed, saver, { cards: 1 });
  const circumstances = { keyLabel: undefined, pointerLocked: false };
  const shapes = () => display.shapes(viewOf().toScreen, BOUNDS, circumstances);
  return { display, saver, deliver, shapes, words: () => wordsOf(shapes()) };
}

/** Odo and Ilse walk right at ten pixels a tick, and Odo's alert is a hundredth of the tick. */
function play() {
  const ai: AiSystem = new AiSystem({
    world: { positionOf: (y, out) => void Object.assign(out, { x: ai.tick * 10, y, z: 0 }) },
  });
  const odo = ai.add(300, { name: 'guard', layout }, { name: 'Odo' });
  ai.add(500, { name: 'guard', layout }, { name: 'Ilse' });
  const inspector = inspect(ai, { name: 'keep' });
  const panel = readTrace(inspector);
  while (ai.tick < 60) {
    odo.board.set(layout.keys.alert, ai.tick / 100);
    ai.step(0.1);
  }
  const serials = panel.history.latest()!.agents.map(({ serial }) => serial);
  return { ai, odo, inspector, panel, serials, ...watch(inspector) };
}

test('the past has its own values, ghosts and trails, and says when it was', () => {
  const { panel, serials, shapes, words } = play();
  const { history, link } = panel;
  link.send({ type: 'show', scene: pastScene(history, history.at(25)!, serials) });
  expect(words()).toEqual(
    expect.arrayContaining(['Showing the past · tick 25 · 3.5 s ago', '0.25']),
  );

  const paths = only('path', shapes());
  const ghosts = paths.filter(({ fill }) => fill === PALETTE.ghost);
  expect(ghosts.map(({ points }) => Math.round(points[4].x))).toEqual([250, 250]);
  const trails = paths.filter(({ stroke, fill }) => stroke === PALETTE.past && !fill);
  const along = trails.flatMap(({ points }) => points.map(({ x }) => x));
  expect([Math.min(...along), Math.max(...along)]).toEqual([0, 250]);

  link.send({ type: 'show', scene: null });
  expect(shapes().filter(({ stroke }) => stroke === PALETTE.past)).toEqual([]);
});

test('only the agents that match get a halo, and the condition is named', () => {
  const { panel, shapes, words } = play();
  panel.link.send({ type: 'highlight', condition: 'alert > 0.5' });
  expect(words()).toContain('1 of 2 match: alert > 0.5');
  const halos = only('circle', shapes()).filter(({ stroke }) => stroke === PALETTE.match);
  expect(halos).toMatchObject([{ x: 600, y: 300 }]);
});

test('findings are asked for and drawn only while their layer is on', () => {
  const { ai, odo, inspector } = play();
  const channel = inspector.open();
  const sent = vi.spyOn(channel, 'postMessage');
  const { display, words } = watch(channel);
  odo.board.set(layout.keys.alert, 3);
  ai.step(0.1);
  expect(words()).not.toContain('out-of-range: alert');
  expect(JSON.stringify(sent.mock.calls)).not.toContain('findings');

  display.press('6');
  expect(Array.from({ length: 20 }, words).at(-1)).toEqual(
    expect.arrayContaining(['out-of-range: alert', 'Findings: 1 out-of-range']),
  );
  sent.mockClear();
  display.press('6');
  expect(words()).not.toContain('out-of-range: alert');
  expect(JSON.stringify(sent.mock.calls)).not.toContain('findings');
});

test('held agents and frozen keys are marked until their panel goes', () => {
  const { panel, serials, shapes, words } = play();
  panel.link.send({ type: 'hold', serial: serials[0], on: true });
  panel.link.send({ type: 'freeze', board: serials[0], key: 'alert', on: true });
  expect(words()).toEqual(
    expect.arrayContaining([
      '1 agent held and 1 key frozen by the debugger',
      'held · guard',
      'frozen: alert',
    ]),
  );
  panel.link.close();
  expect(shapes().filter(({ fill, stroke }) => (stroke ?? fill) === PALETTE.restrained)).toEqual(
    [],
  );
});

test('a frozen variable is marked as a key is', () => {
  const { ai, odo, panel, serials, words } = play();
  odo.variables.scope('patrol').set('corner', 2);
  ai.step(0.1);
  const now = panel.history.latest()!;
  const [{ serial }] = now.variablesOf(now.board(serials[0])!);
  panel.link.send({ type: 'freeze', board: serial, key: 'corner', on: true });
  expect(words()).toContain('frozen: corner');
});

test('mark and save delivers one recording with the note, however often it is pressed', async () => {
  const { ai, display, deliver, words } = play();
  display.press('M');
  display.press('M');
  expect(words()).toContain('Marked. Saving the recording…');
  expect(ai.step(0.1)).toBe(true);
  await vi.waitFor(() => expect(words().join()).toMatch(/Saved keep-[\d-]+\.boardsight/));

  expect(deliver).toHaveBeenCalledOnce();
  const recording = await openRecording(deliver.mock.calls[0][0]);
  const notes = [...recording.latest()!.events()].filter(({ type }) => type === 'note');
  expect(notes).toMatchObject([{ tick: 60, text: 'Marked from the overlay' }]);
});

test('a save that cannot be done is rejected and shown with its cause', async () => {
  const [near, far] = directChannel();
  const commands: Command[] = [];
  listen(far, (command) => commands.push(command as Command));
  const { saver, deliver, words } = watch(near);
  await expect(saver.save()).rejects.toThrow('Waiting for the game');

  post(far, { type: 'welcome', version: PROTOCOL_VERSION, name: 'far', run: 'first' });
  await expect(saver.save('x'.repeat(5000))).rejects.toThrow('at most 4096 characters');
  const refused = saver.save('look here');
  expect(commands.at(-1)).toEqual({ type: 'save', id: 1, note: 'look here' });
  post(far, { type: 'result', id: 1, error: 'Out of memory.' });
  await expect(refused).rejects.toThrow('Out of memory.');
  expect(words()).toContain('Not saved: Out of memory.');

  const orphaned = saver.save();
  post(far, { type: 'bye' });
  await expect(orphaned).rejects.toThrow('The game has gone');
  expect(deliver).not.toHaveBeenCalled();
});

test.each([
  ['My Game: v2/β', 'My-Game-v2-β'],
  ['../', 'game'],
])('the game "%s" gives a file name that any system takes', (game, stem) => {
  expect(fileNameOf(game, new Date(2027, 0, 4, 9, 5, 7))).toBe(
    `${stem}-2027-01-04-090507.boardsight`,
  );
});

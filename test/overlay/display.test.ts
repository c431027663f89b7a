import { expect, test } from 'vitest';
import { Display } from '../../overlay/display.ts';
import { Saver } from '../../overlay/saver.ts';
import { SceneFeed } from '../../overlay/scene-feed.ts';
import { inspect } from '../../runtime/debug.ts';
import { AiSystem, defineLayout } from '../../runtime/index.ts';
import { directChannel, listen, post } from '../../runtime/protocol/channel.ts';
import type { GameSource } from '../../runtime/protocol/link.ts';
import { PROTOCOL_VERSION } from '../../runtime/protocol/messages.ts';
import { BOUNDS, sceneOf, viewOf, wordsOf } from './scenes.ts';

const layout = defineLayout({ arrows: 'int' });

/** An agent's entity is its distance from the left edge. */
function createGame(): AiSystem {
  const ai = new AiSystem({
    world: { positionOf: (x, out) => void Object.assign(out, { x, y: 300, z: 0 }) },
  });
  ai.add(400, { name: 'guard', layout }, { name: 'Odo' });
  ai.add(100, { name: 'guard', layout }, { name: 'Ilse' });
  return ai;
}

function watch(source: GameSource) {
  const feed = new SceneFeed(source);
  const display = new Display(feed, new Saver(feed, () => {}), { cards: 1 });
  const circumstances = { keyLabel: undefined, pointerLocked: false };
  const frame = () => wordsOf(display.shapes(viewOf().toScreen, BOUNDS, circumstances));
  return { feed, display, frame };
}

test('the very first frame has cards, and each later one has the values of its moment', () => {
  const ai = createGame();
  const { frame } = watch(inspect(ai));
  expect(frame()).toEqual(expect.arrayContaining(['Odo', 'arrows', 'unset', '2 of 2 in view']));
  ai.boardOf(400)!.set(layout.keys.arrows, 12);
  expect(frame()).toContain('12');
});

test('a second click on an agent unselects it', () => {
  const { feed, display, frame } = watch(inspect(createGame()));
  frame();
  display.click({ x: 100, y: 300 }, 20, false);
  expect(frame()).toContain('Ilse');
  display.click({ x: 100, y: 300 }, 20, false);
  expect(feed.status.selected).toBeNull();
});

test('when the selected agent is removed, its card goes to the nearest', () => {
  const ai = createGame();
  const { display, frame } = watch(inspect(ai));
  frame();
  expect([300, 5].map((y) => display.picks({ x: 100, y }, 20))).toEqual([true, false]);
  display.click({ x: 100, y: 300 }, 20, false);
  ai.remove(100);
  expect(frame()).toEqual(expect.arrayContaining(['Odo', '1 of 1 in view']));
  expect(frame()).not.toContain('P Pin');
});

test('when the inspector is disposed, only the legend stays, and says so', () => {
  const inspector = inspect(createGame());
  const { frame } = watch(inspector);
  frame();
  inspector.dispose();
  expect(frame()).toContain('The game has gone');
  expect(frame()).not.toContain('Odo');
});

test('on a phone, every button of the legend keeps a whole word', () => {
  const { display } = watch(inspect(createGame()));
  const circumstances = { keyLabel: '`', pointerLocked: false };
  const shapes = display.shapes(viewOf().toScreen, { ...BOUNDS, width: 390 }, circumstances);
  expect(wordsOf(shapes).slice(-8)).toEqual([
    'Agents',
    'Keys',
    'In world',
    'Senses',
    'Shared',
    'Findings',
    'Decision',
    'Save',
  ]);
});

test('a game that is slow to answer is asked for one scene at a time', () => {
  const [near, far] = directChannel();
  let looks = 0;
  listen(far, (command) => {
    if ((command as { type: string }).type === 'look') looks++;
  });
  const { frame } = watch(near);
  expect(frame()).toContain('Waiting for the game');

  post(far, { type: 'welcome', version: PROTOCOL_VERSION, name: 'slow', run: 'first' });
  frame();
  frame();
  expect(looks).toBe(1);
  post(far, { type: 'scene', scene: sceneOf([]) });
  frame();
  expect(looks).toBe(2);
});

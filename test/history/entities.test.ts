import { expect, test } from 'vitest';
import { inspect, openRecording, record } from '../../runtime/debug.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import { AiSystem, defineLayout, type World } from '../../runtime/index.ts';
import { buildScene } from '../../runtime/protocol/scene.ts';
import { shapesOf, wordsOf } from '../overlay/scenes.ts';

const layout = defineLayout({ target: 'entity' });
const PLAYER = 7;

function createGame() {
  const world: World = {
    nameOf: (entity) => (entity === PLAYER ? 'player' : undefined),
    positionOf: (entity, out) => !!Object.assign(out, { x: entity, y: ai.tick, z: 0 }),
  };
  const ai: AiSystem = new AiSystem({ world });
  return { ai, history: record(ai), guard: ai.add(1, { name: 'guard', layout }) };
}

test('an entity has its name from the write that first names it', () => {
  const { ai, history, guard } = createGame();
  guard.board.setEntity(layout.keys.target, PLAYER);
  ai.step(1);
  const moment = history.at(0)!;
  expect(moment.nameOf(PLAYER)).toBe('player');
  expect(history.after(moment.lastChangeOf(moment.agents[0], 0)!)!.nameOf(PLAYER)).toBe('player');
});

test('a scene holds an entity on the ticks on which it was tracked, in any segment', async () => {
  const { ai } = createGame();
  const inspector = inspect(ai);
  for (let tick = 0; tick < 1100; tick++) {
    if (tick === 2) [PLAYER, 1].forEach((entity) => inspector.track(entity));
    if (tick === 1090) inspector.untrack(PLAYER);
    ai.step(1);
  }
  const history = await openRecording(await inspector.save());
  const trackedAt = (tick: number) => buildScene(history.at(tick)!, []).tracked;
  expect([1, 1090].map(trackedAt)).toEqual([[], []]);
  for (const y of [3, 1089]) {
    expect(trackedAt(y)).toMatchObject([{ name: 'player', position: { x: PLAYER, y } }]);
  }

  const scene = pastScene(history, history.at(100)!, []);
  expect(wordsOf(shapesOf(scene))).toContain('player');
  expect(wordsOf(shapesOf({ ...scene, past: undefined }, { standsAlone: true }))).toContain(
    'player',
  );
  expect(wordsOf(shapesOf({ ...scene, past: undefined }))).not.toContain('player');
});

import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { AiSystem, defineLayout, type World } from '../../runtime/index.ts';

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

import { constant, defineLayout, landmark, place, SensorSet, timeOfDay } from 'boardsight';
import { expect, it } from 'vitest';
import { copyOf, Stage } from './stage.ts';

const layout = defineLayout({ position: 'vector3', foe: 'entity', clock: 'float', mood: 'symbol' });
const { position, foe, clock, mood } = layout.keys;

it('constant, timeOfDay and landmark write to the board as globals', () => {
  const stage = new Stage();
  const sensors = new SensorSet()
    .addGlobal(mood, constant('calm'))
    .addGlobal(clock, timeOfDay(8, { start: 0.5 }))
    .addGlobalTarget({ position }, landmark({ x: 1, y: 2 }));
  const { board } = stage.spawn(0, { name: 'idler', layout, sensors });
  const times = [2, 2, 1].map((seconds) => stage.ai.step(seconds) && board.get(clock));
  expect(times).toEqual([0.75, 0, 0.125]);
  expect([board.get(mood), board.get(position)]).toEqual(['calm', { x: 1, y: 2, z: 0 }]);
});

it('a landmark follows its entity, and is not found once that is gone', () => {
  const stage = new Stage();
  const find = landmark(0);
  stage.put(0, 4);
  expect(copyOf(find(stage.ai))).toEqual({ entity: 0, x: 4, y: 0, z: 0 });
  stage.gone.add(0);
  expect(find(stage.ai)).toBeNull();
});

it("place finds a point, the agent's own place, or the entity in a key", () => {
  const stage = new Stage();
  const agent = stage.spawn(5, { name: 'idler', layout });
  stage.put(5, 1);
  stage.put(0, 2);
  expect(copyOf(place({ x: 7, y: 8 })(agent))).toEqual({ entity: null, x: 7, y: 8 });
  expect(copyOf(place()(agent))).toEqual({ entity: null, x: 1, y: 0, z: 0 });
  expect(place(foe)(agent)).toBeNull();
  agent.board.set(foe, 0);
  expect(copyOf(place(foe)(agent))).toEqual({ entity: 0, x: 2, y: 0, z: 0 });
});

it('mistakes are refused with their cause', () => {
  expect(() => timeOfDay(0)).toThrow(/above 0, not 0/);
  expect(() => timeOfDay(600, { start: 8 })).toThrow(/from 0 to 1, not 8/);
  expect(() => landmark([1, 2, 3] as never)).toThrow(/not an array/);
  expect(() => landmark(1.5)).toThrow(/32-bit id/);
  expect(() => place(clock as never)).toThrow(/"clock" to be an entity key/);
});

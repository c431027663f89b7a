import {
  AiSystem,
  centreOf,
  countOf,
  defineLayout,
  distanceToNearest,
  nearest,
  SensorSet,
  type Group,
} from 'boardsight';
import { expect, it, vi } from 'vitest';
import { copyOf, idle, Stage } from './stage.ts';

const layout = defineLayout({ position: 'vector3', entity: 'entity', far: 'float', count: 'int' });
const { position, entity, far, count } = layout.keys;

function threeInARow(): Stage {
  const stage = new Stage();
  for (const thing of [1, 2, 3]) stage.put(thing, thing * 10);
  return stage;
}

it.each<[string, Group]>([
  ['an array', [3, 2]],
  ['a typed array', Uint32Array.of(3, 2)],
  ['a set', new Set([3, 2])],
  ['a map', new Map([3, 2].map((key) => [key, 'value']))],
  ['a function that gives an iterator', () => [3, 2].values()],
])('a group may be %s', (_, group) => {
  expect(nearest(group)(threeInARow().spawn(0))?.entity).toBe(2);
});

it('all sensors over a group read it once a step between them', () => {
  const stage = threeInARow();
  const group = vi.fn<() => number[]>(() => [1, 2, 3]);
  const sensors = new SensorSet()
    .addGlobal(count, countOf(group))
    .addTarget({ position, entity }, nearest(group))
    .add(far, distanceToNearest(group));
  const { board } = stage.spawn(0, { name: 'seeker', layout, sensors });
  stage.spawn(9, { name: 'other', layout, sensors });
  stage.ai.step(1);
  stage.put(3, 4);
  stage.ai.step(1);
  expect(group).toHaveBeenCalledTimes(2);
  expect([entity, far, count].map((key) => board.get(key))).toEqual([3, 4, 3]);
});

it('a game that calls begin and apply itself gets fresh positions each time', () => {
  const stage = threeInARow();
  const sensors = new SensorSet().add(far, distanceToNearest([1]));
  const agent = stage.spawn(0, { name: 'seeker', layout });
  for (const east of [5, 6]) {
    stage.put(1, east);
    sensors.begin(stage.ai);
    sensors.apply(agent);
    expect(agent.board.get(far)).toBe(east);
  }
});

it('one sensor serves two systems without mixing their worlds', () => {
  const measure = distanceToNearest([1]);
  const other = new Stage();
  other.put(1, 7);
  expect([threeInARow(), other].map((stage) => measure(stage.spawn(0)))).toEqual([10, 7]);
});

it('finding nothing clears the keys and reads as far', () => {
  const stage = threeInARow();
  const sensors = new SensorSet()
    .addTarget({ position, entity }, nearest([0, 1]))
    .add(far, distanceToNearest([0, 1]));
  const agent = stage.spawn(0, { name: 'seeker', layout, sensors });
  stage.ai.step(1);
  expect(agent.board.get(entity)).toBe(1);
  stage.gone.add(1);
  stage.ai.step(1);
  expect([position, entity].map((key) => agent.board.isSet(key))).toEqual([false, false]);
  expect(agent.board.get(far)).toBe(Infinity);
  expect(distanceToNearest([2], { range: 5, far: 8 })(agent)).toBe(8);
  expect(distanceToNearest([2], { far: 8 })(agent)).toBe(8);
});

it('a 2D world need not write z', () => {
  const stage = new Stage('z');
  const agent = stage.spawn(0);
  stage.places.set(1, { x: 50, y: 0, z: 9 }).set(2, { x: 3, y: 4 });
  expect(copyOf(nearest([1, 2])(agent))).toEqual({ entity: 2, x: 3, y: 4, z: 0 });
});

it('with no options, countOf and centreOf take in the whole group', () => {
  const stage = threeInARow();
  const agent = stage.spawn(0);
  for (const asker of [agent, stage.ai]) {
    expect(countOf([0, 1, 2, 99])(asker)).toBe(3);
    expect(centreOf([0, 1, 2, 99])(asker)?.position).toEqual({ x: 10, y: 0, z: 0 });
    expect(centreOf([])(asker)).toBeNull();
  }
});

it('a filter may run another sensor over the same group', () => {
  const stage = threeInARow();
  const group = [1, 2, 3];
  const inner = countOf(group, { range: 10 });
  const outer = countOf(group, { filter: (agent) => inner(agent) === 1 });
  expect(outer(stage.spawn(0))).toBe(3);
});

it('mistakes are refused with their cause', () => {
  const stage = threeInARow();
  const agent = stage.spawn(0);
  expect(() => nearest(undefined as never)).toThrow(/group of nearest must be an array/);
  expect(() => nearest(new Set([1]).keys())).toThrow(/can be read only once/);
  expect(() => nearest([], 5 as never)).toThrow(/takes { range, filter }, not 5/);
  expect(() => nearest([], { rang: 5 } as never)).toThrow(/Did you mean "range"/);
  expect(() => nearest([], { range: NaN })).toThrow(/range of nearest/);
  expect(() => distanceToNearest([], { range: 5, far: 0 })).toThrow(/would read as near/);
  expect(() => nearest([{}] as never)(agent)).toThrow(/EntityIds/);
  expect(() => nearest(() => undefined as never)(agent)).toThrow(/function returns/);
  expect(() => countOf([1], { range: 1 })(stage.ai)).toThrow(/cannot be global/);
  expect(() => nearest([1])(new AiSystem().add(0, idle))).toThrow(/no positionOf/);
});

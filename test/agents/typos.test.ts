import { expect, test, vi } from 'vitest';
import {
  AiSystem,
  Declarations,
  defineLayout,
  nearestOnNavMesh,
  perception,
  SensorSet,
  utilitySet,
  type TargetSensor,
  type World,
} from 'boardsight';
import { inspect } from 'boardsight/debug';

const layout = defineLayout({ alert: 'float', at: 'vector3', last: 'vector3' });
const { alert, at, last } = layout.keys;
const idle = { name: 'idle', tick: () => 'running' as const };
const nothing = (): void => {};
const somewhere = () => ({ x: 1, y: 2, z: 3 });

const system = (world: object) => new AiSystem({ world });
const add = (parts: object) => new AiSystem().add(1, { name: 'guard', layout, ...parts });
const input = (given: object) => [{ action: idle, considerations: [{ input: given }] }] as never;

test.each<[() => unknown, string]>([
  [
    () => system({ exist: nothing }),
    'The world has "exist", which nothing uses. Did you mean "exists"?',
  ],
  [() => system({ nameof: nothing }), 'Did you mean "nameOf"?'],
  [() => system({ up: 'Z' }), `The world's up is one of 'y', 'z', not "Z".`],
  [() => add({ sensor: new SensorSet() }), 'The kind "guard" has "sensor"'],
  [() => add({ brains: idle }), 'Did you mean "brain"?'],
  [() => add({ brain: { ...idle, onStop: nothing } }), 'Did you mean "stop"?'],
  [() => defineLayout({ hp: { type: 'int', rnage: [0, 9] } }), 'Did you mean "range"?'],
  [() => new Declarations().declareKey('hp', { type: 'int', value: 9 } as never), '"value"'],
  [() => new Declarations().declareAction('a', () => idle, { url: 'a' } as never), '"url"'],
  [() => utilitySet('a', input({ key: alert, share: {} })), 'Did you mean "shared"?'],
  [
    () => new SensorSet().addTarget({ position: at, lastknown: last } as never, () => null),
    'Did you mean "lastKnown"?',
  ],
])('a misspelt field is refused (%#)', (mistake, message) => {
  expect(mistake).toThrow(message);
});

test('a world, a kind and an action may have fields of their own', () => {
  system({ positions: [], exits: [], hp: nothing, position: nothing, positionOf: nothing });
  const brain = { ...idle, step: nothing, restart: nothing, started: nothing };
  expect(add({ brain, train: {}, senses: {}, welcome: nothing }).entity).toBe(1);
});

function sense(world: object, sensor: TargetSensor): void {
  const ai = system(world);
  ai.add(1, {
    name: 'guard',
    layout,
    sensors: new SensorSet().addTarget({ position: at }, sensor),
  });
  ai.step(1);
}

test('a callback that returns a vector, where it should fill one, is refused', () => {
  const mesh = nearestOnNavMesh({ nearestPoint: somewhere as never });
  expect(() => sense({ positionOf: somewhere }, mesh)).toThrow(
    'positionOf must fill its second argument, not return { x: 1, y: 2, z: 3 }.',
  );
  const positionOf = (_: number, out: object) => Object.assign(out, somewhere());
  expect(() => sense({ positionOf }, mesh)).toThrow('nearestPoint must fill');
  const eyes = perception({ sight: { group: [2], noticeRadius: 5, coneDegrees: 90 } });
  const look: TargetSensor = (agent) => {
    eyes.update(agent);
    return null;
  };
  expect(() => sense({ positionOf, facingOf: somewhere }, look)).toThrow('facingOf must fill');
});

test('the debugger reports such a callback once, and the game goes on', () => {
  using complaints = vi.spyOn(console, 'error').mockImplementation(nothing);
  const ai = system({ positionOf: somewhere as unknown as World['positionOf'] });
  const inspector = inspect(ai);
  ai.add(1, { name: 'guard', layout });
  for (let step = 0; step < 20; step++) ai.step(1);
  inspector.dispose();
  expect(complaints.mock.calls.join()).toContain('positionOf must fill');
  expect(complaints).toHaveBeenCalledOnce();
});

import { expect, test, vi } from 'vitest';
import {
  AiSystem,
  defineLayout,
  roundRobin,
  SensorSet,
  vector3,
  type AiOptions,
  type Target,
} from 'boardsight';

const layout = defineLayout({
  clock: 'float',
  hunger: 'float',
  mood: 'symbol',
  foodAt: 'vector3',
  food: 'entity',
  lastFood: 'vector3',
});
const { clock, hunger, mood, foodAt, food, lastFood } = layout.keys;

function village(sensors: SensorSet, count = 1, options?: AiOptions) {
  const ai = new AiSystem(options);
  const kind = { name: 'villager', layout, sensors };
  const agents = Array.from({ length: count }, (_, entity) => ai.add(entity, kind));
  return { ai, agents, board: agents[0].board };
}

test('a step asks the globals once, then gives each agent globals, locals in order and brain', () => {
  const log: string[] = [];
  const sensors = new SensorSet()
    .add(hunger, ({ entity, board }) => log.push(`${entity} hunger at ${board.get(clock)}`))
    .addGlobal(clock, () => log.push('clock') * 10)
    .add(mood, ({ entity, board }) => void log.push(`${entity} mood at ${board.get(hunger)}`));
  const brain = { name: 'eat', tick: () => (log.push('brain'), 'running' as const) };
  const ai = new AiSystem();
  ai.add(1, { name: 'villager', layout, sensors, brain });
  ai.add(2, { name: 'child', layout, sensors });
  ai.step(1);
  expect(log).toEqual([
    'clock',
    '1 hunger at 10',
    '1 mood at 2',
    'brain',
    '2 hunger at 10',
    '2 mood at 5',
  ]);
});

test('all agents get a copy of one answer, even if its object changes during the step', () => {
  const square = vector3(1);
  const sensors = new SensorSet()
    .addGlobalTarget({ position: foodAt }, () => ({ position: square }))
    .add(hunger, () => square.x++);
  const { ai, agents } = village(sensors, 3);
  ai.step(1);
  expect(agents.map(({ board }) => board.get(foodAt)?.x)).toEqual([1, 1, 1]);
});

test.each(['add', 'addGlobal'] as const)('undefined from a sensor of %s clears the key', (add) => {
  const answers = ['calm', undefined];
  const { ai, board } = village(new SensorSet()[add](mood, () => answers.shift()));
  ai.step(1);
  expect(board.get(mood)).toBe('calm');
  ai.step(1);
  expect(board.isSet(mood)).toBe(false);
});

test.each(['addTarget', 'addGlobalTarget'] as const)(
  'a sensor of %s clears what it did not find, and keeps the last known place',
  (add) => {
    const [near, far] = [vector3(1), vector3(9)];
    const keys = { position: foodAt, entity: food, lastKnown: lastFood };
    const steps: [Target | null, unknown[]][] = [
      [null, [undefined, undefined, undefined]],
      [{ position: near, entity: 0 }, [near, 0, near]],
      [null, [undefined, undefined, near]],
      [{ position: near, entity: -4 }, [near, -4, near]],
      [{ position: far }, [far, undefined, far]],
    ];
    const { ai, board } = village(new SensorSet()[add](keys, () => steps[ai.tick - 1][0]));
    for (const [, expected] of steps) {
      ai.step(1);
      expect([board.get(foodAt), board.get(food), board.get(lastFood)]).toEqual(expected);
    }
  },
);

test.each(['add', 'addGlobal'] as const)('a sensor of %s keeps to its interval', (add) => {
  const ticks: number[] = [];
  const sensors = new SensorSet()[add](clock, () => ticks.push(ai.tick), { interval: 0.6 });
  const { ai } = village(sensors);
  for (let step = 0; step < 20; step++) ai.step(0.1);
  expect(ticks).toEqual([1, 7, 13, 19]);
});

test('a newcomer is sensed on its first turn, whatever the intervals', () => {
  const sensors = new SensorSet()
    .addGlobal(clock, (ai) => ai.tick, { interval: 99 })
    .add(hunger, ({ ai }) => ai.tick, { interval: 99 });
  const { ai, agents } = village(sensors);
  ai.step(1);
  const { board } = ai.add(7, agents[0].kind);
  ai.step(1);
  expect([board.get(clock), board.get(hunger)]).toEqual([1, 2]);
});

test('only the agents that the governor names are sensed', () => {
  const sensors = new SensorSet().addGlobal(clock, (ai) => ai.tick);
  const { ai, agents } = village(sensors, 3, { governor: roundRobin({ budget: 1 }) });
  ai.step(1);
  ai.step(1);
  expect(agents.map(({ board }) => board.get(clock))).toEqual([1, 2, undefined]);
});

test('a set that no agent uses any more is not asked', () => {
  const sensor = vi.fn<() => number>(() => 1);
  const { ai } = village(new SensorSet().addGlobal(clock, sensor));
  ai.remove(0);
  ai.step(1);
  expect(sensor).not.toHaveBeenCalled();
});

test('begin and apply are the two halves, and each system has its own answers', () => {
  const sensors = new SensorSet()
    .addGlobal(clock, (ai) => ai.seed)
    .add(hunger, ({ board }) => board.getFloat(clock) * 2);
  const games = [3, 4].map((seed) => village(sensors, 1, { seed }));
  for (const { ai } of games) sensors.begin(ai);
  for (const { agents } of games) sensors.apply(agents[0]);
  expect(games.map(({ board }) => board.get(hunger))).toEqual([6, 8]);
});

test('an agent that is removed during apply lasts until the pass is over', () => {
  const sensors = new SensorSet().add(hunger, () => 1).add(mood, () => 'calm');
  const { ai, agents, board } = village(sensors);
  board.addObserver(hunger, () => ai.remove(0));
  sensors.apply(agents[0]);
  expect(agents[0].removed).toBe(true);
});

test('a sensor is named after its key unless given a name', () => {
  const wrong = () => 'very' as never;
  const stepWith = (sensors: SensorSet) => () => village(sensors).ai.step(1);
  expect(stepWith(new SensorSet().add(hunger, wrong))).toThrow('Sensor "hunger"');
  expect(stepWith(new SensorSet().add(hunger, wrong, { name: 'belly' }))).toThrow('Sensor "belly"');
  expect(stepWith(new SensorSet().addTarget({ position: foodAt }, wrong))).toThrow(
    'Sensor "foodAt"',
  );
});

test('a bad sensor is refused as it is added', () => {
  const sensors = new SensorSet();
  expect(() => sensors.add('hunger' as never, () => 1)).toThrow('writes a key of a layout');
  expect(() => sensors.add(hunger, 1 as never)).toThrow('"hunger" must be a function');
  expect(() => sensors.add(hunger, () => 1, { interval: -1 })).toThrow(
    'interval of sensor "hunger"',
  );
  expect(() => sensors.addTarget({ position: hunger as never }, () => null)).toThrow(
    '"hunger" to be vector3',
  );
});

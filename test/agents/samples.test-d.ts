import { expectTypeOf, test } from 'vitest';
import {
  AiSystem,
  Blackboard,
  declarations,
  defineLayout,
  landmark,
  roundRobin,
  SensorSet,
  SharedBlackboard,
  timeOfDay,
  type Action,
  type Agent,
  type Key,
  type Kind,
  type Layout,
  type Target,
  type World,
} from 'boardsight';

const layout = defineLayout({
  clock: 'float',
  square: 'vector3',
  hunger: { type: 'float', range: [0, 1] },
  foodAt: 'vector3',
  food: 'entity',
});
const { clock, square, hunger, foodAt, food } = layout.keys;

declare const world: World;
declare const entity: number;
declare function bodyOf(entity: number): { hunger: number };
declare function findFood(agent: Agent): Target | null;
declare function harvest(target: Key<'entity'>): Action;

test('a game with sensors, an action and a kind compiles', () => {
  const sensors = new SensorSet()
    .addGlobal(clock, timeOfDay(600))
    .addGlobalTarget({ position: square }, landmark({ x: 0, y: 0, z: 0 }))
    .add(hunger, (agent) => bodyOf(agent.entity).hunger)
    .addTarget({ position: foodAt, entity: food }, findFood, { name: 'food' });
  const eat: Action = {
    name: 'eat',
    stateSize: 8,
    start: (_agent, state) => state.setFloat64(0, 1),
    tick: () => 'running',
    stop(_agent, _state, outcome) {
      expectTypeOf(outcome).toEqualTypeOf<'succeeded' | 'failed' | 'aborted'>();
    },
  };
  const villager = { name: 'villager', layout, sensors, brain: eat };
  const governor = roundRobin({ budget: 256, maxInterval: 8 });
  const ai = new AiSystem({ world, seed: 7, governor });
  const agent = ai.add(entity, villager, { name: 'Ilse' });
  ai.reload(villager);
  ai.share(new SharedBlackboard(layout, 'squad'));

  expectTypeOf(ai.writingAs('combat', () => agent.board.setFloat(hunger, 1))).toBeBoolean();
  expectTypeOf(ai.boardOf(entity)).toEqualTypeOf<Blackboard | undefined>();
  expectTypeOf(ai.step(0.1)).toBeBoolean();
  expectTypeOf(agent.variables.get('ammo', 'int')).toEqualTypeOf<number | undefined>();
});

test('a typed layout and its boards serve where plain ones are asked for', () => {
  const kind: Kind = { name: 'villager', layout };
  const plainLayout: Layout = layout;
  const plainBoard: Blackboard = new Blackboard(layout);
  const plainShared: SharedBlackboard = new SharedBlackboard(layout);
  void [kind, plainLayout, plainBoard, plainShared];
});

test('an action with a state of its own is a brain', () => {
  const walk: Action<{ path: number[] }> = {
    name: 'walk',
    createState: () => ({ path: [] }),
    tick: (_agent, state) => (state.path.length > 0 ? 'running' : 'succeeded'),
  };
  new AiSystem().add(entity, { name: 'walker', layout, brain: walk });
});

test('an action written in place gets a DataView', () => {
  new AiSystem().add(entity, {
    name: 'counter',
    layout,
    brain: {
      name: 'count',
      stateSize: 4,
      tick: (agent, state) => (state.getInt32(0) > agent.entity ? 'succeeded' : 'running'),
    },
  });
  declarations.declareAction('count', () => ({
    name: 'count',
    tick: (agent, state) => (state.getInt32(0) > agent.entity ? 'succeeded' : 'running'),
  }));
});

test('declarations compile, with keys typed by their use', () => {
  const origin = import.meta;
  declarations.declareKey('target', 'entity', origin);
  declarations.declareKey('alert', { type: 'float', range: [0, 1] }, 'guards');
  declarations.declareAction('harvest', (host) => harvest(host.key('target')), {
    stateSize: 8,
    origin,
  });
  const built = declarations.buildLayout();
  const actions = declarations.buildRegistry(built);
  new AiSystem().add(entity, { name: 'worker', layout: built, brain: actions.get('harvest') });
  new Blackboard(built).set(built.key('target'), 3);
  new Blackboard(built).setEntity(built.key('target'), 3);
  declarations.evict(origin);

  // @ts-expect-error: there is no such type
  declarations.declareKey('name', 'string');
});

test('a sensor of the wrong type does not compile', () => {
  const sensors = new SensorSet();
  // @ts-expect-error: a float key takes no string
  sensors.add(hunger, () => 'very');
  // @ts-expect-error: a float key takes no bool
  sensors.addGlobal(clock, () => true);
  // @ts-expect-error: a position is a vector3 key
  sensors.addTarget({ position: hunger }, findFood);
  // @ts-expect-error: an entity is an entity key
  sensors.addTarget({ position: foodAt, entity: clock }, findFood);
});

test('an action that returns no status does not compile', () => {
  // @ts-expect-error: aborted is an outcome, not a status
  const action: Action = { name: 'idle', tick: () => 'aborted' };
  void action;
});

test('a brain may be either of two actions with different states', () => {
  const choose = (one: Action, other: Action<{ path: number[] }>) => (entity > 0 ? one : other);
  const brain = {} as ReturnType<typeof choose>;
  expectTypeOf(
    new AiSystem().add(entity, { name: 'either', layout, brain }),
  ).toEqualTypeOf<Agent>();
  new AiSystem().reload({ name: 'either', layout, brain });
  declarations.declareAction('either', () => brain);
});

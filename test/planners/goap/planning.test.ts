import {
  atLeast,
  atMost,
  defineLayout,
  equals,
  goap,
  matches,
  SensorSet,
  SharedBlackboard,
  type Agent,
  type Vector3,
} from 'boardsight';
import { expect, test } from 'vitest';
import { raise } from '../../support/kinds.ts';
import { layout, village } from '../village-board.ts';
import { adding, smithy } from './smithy.ts';

const { ore, swords, shields, night, hunger, stance, oreAt, shopAt } = layout.keys;

test('a step is repeated until its need is met, as effects have no amounts', () => {
  const { armed, mine, forge, starts } = smithy();
  const steps = [{ ...forge, needs: [atLeast(ore, 3)] }, mine];
  village(goap('smith', { goals: [armed], steps })).run(10);
  expect(starts()).toEqual(['mine', 'mine', 'mine', 'forge']);
});

test('only the head is committed: the rest is planned anew', () => {
  const { armed, mine, forge, starts } = smithy();
  const { board, run } = village(goap('smith', { goals: [armed], steps: [mine, forge] }));
  run();
  board.setInt(ore, 0);
  run(5);
  expect(starts()).toEqual(['mine', 'mine', 'forge']);
});

test('a running head goes on when it has used up its own need', () => {
  const { armed, forge, act, log } = smithy();
  const action = act('forge', ({ board }) => (board.setInt(ore, 0), 'running'));
  const { board, run } = village(goap('smith', { goals: [armed], steps: [{ ...forge, action }] }));
  board.setInt(ore, 1);
  run(20);
  expect(log).toEqual(['forge']);
});

test('until ends a step that would run for ever', () => {
  const { armed, forge, mine, act, log } = smithy();
  const action = act('mine', (agent) => (adding([ore, 1])(agent), 'running'));
  const steps = [{ ...mine, action, until: [atLeast(ore, 4)] }, forge];
  const { board, run } = village(goap('smith', { goals: [armed], steps }));
  run(10);
  expect(log).toEqual(['mine', 'mine aborted', 'forge', 'forge succeeded']);
  expect(board.get(ore)).toBe(3);
});

test('a higher goal interrupts, and a lower or an equal one waits', () => {
  const logWith = (priority: number): string[] => {
    const { armed, rested, sleep, act, log } = smithy();
    const steps = [{ action: act('buy'), raises: [swords] }, sleep];
    const { board, run } = village(
      goap('smith', { goals: [{ ...rested, priority }, armed], steps }),
    );
    board.setBool(night, false);
    run();
    board.setBool(night, true);
    run();
    return log;
  };
  expect(logWith(2)).toEqual(['buy', 'buy aborted', 'sleep']);
  expect(logWith(1)).toEqual(['buy']);
  expect(logWith(0)).toEqual(['buy']);
});

test('a goal with no plan gives way to the next, and takes over once it has one', () => {
  const { armed, rested, sleep, act, log } = smithy();
  let cost = Infinity;
  const steps = [
    { action: act('buy'), raises: [swords] },
    { ...sleep, cost: () => cost },
  ];
  const { run } = village(goap('smith', { goals: [armed, rested], steps }));
  run(12);
  expect(log).toEqual(['buy']);
  cost = 1;
  run(5);
  expect(log).toEqual(['buy', 'buy aborted', 'sleep']);
});

test('needs are checked again after the step that gave way has stopped', () => {
  const { armed, rested, sleep, act, starts } = smithy();
  const buy = { ...act('buy'), stop: ({ board }: Agent) => void board.setInt(ore, 0) };
  const steps = [
    { action: buy, raises: [swords] },
    { ...sleep, needs: [atLeast(ore, 1)] },
  ];
  const { board, run } = village(goap('smith', { goals: [armed, rested], steps }));
  board.setBool(night, false);
  board.setInt(ore, 1);
  run();
  board.setBool(night, true);
  run(3);
  expect(starts()).toEqual(['buy', 'buy']);
});

test('a step that fails or throws is left out for a while, so another way is tried', () => {
  for (const tick of [() => 'failed' as const, () => raise('no coins')]) {
    const { armed, mine, forge, act, starts } = smithy();
    const steps = [{ action: act('buy', tick), raises: [swords] }, mine, forge];
    village(goap('smith', { goals: [armed], steps })).run(10);
    expect(starts()).toEqual(['buy', 'mine', 'forge']);

    const alone = smithy();
    const only = [{ action: alone.act('buy', tick), raises: [swords] }];
    village(goap('smith', { goals: [armed], steps: only, retrySeconds: 1 })).run(15);
    expect(alone.starts()).toEqual(['buy', 'buy']);
  }
});

test.each([
  [10, ['forge', 'hammer']],
  [1, []],
])('with %i ore and no mine, two steps that each use some run %j', (amount, expected) => {
  const { forge, act, starts } = smithy();
  const hammer = { ...forge, action: act('hammer', adding([shields, 1])), raises: [shields] };
  const goals = [{ name: 'both', priority: 1, wants: [atLeast(swords, 1), atLeast(shields, 1)] }];
  const { board, run } = village(goap('smith', { goals, steps: [forge, hammer] }));
  board.setInt(ore, amount);
  run(5);
  expect(starts()).toEqual(expected);
});

test('an exact number is approached from either side', () => {
  for (const from of [0, 6]) {
    const { mine, act } = smithy();
    const steps = [mine, { action: act('dump', adding([ore, -1])), lowers: [ore] }];
    const goals = [{ name: 'three', priority: 1, wants: [equals(ore, 3)] }];
    const { board, run } = village(goap('smith', { goals, steps }));
    board.setInt(ore, from);
    run(8);
    expect(board.get(ore)).toBe(3);
  }
});

test("sets meets conditions on symbols, and the game's own tests stay apart", () => {
  const { act, starts } = smithy();
  const over = (least: number) => matches(ore, (board) => board.getInt(ore) > least);
  const goals = [{ name: 'g', priority: 1, wants: [equals(stance, 'low'), over(1), over(5)] }];
  const steps = [
    { action: act('stand'), cost: 0, sets: [[stance, 'tall']] as const },
    { action: act('few'), cost: 0, sets: [[ore, 2]] as const },
    { action: act('many'), sets: [[ore, 9]] as const },
  ];
  const { board, run } = village(goap('smith', { goals, steps }));
  board.setInt(ore, 2);
  run();
  board.set(stance, 'low');
  run();
  expect(starts()).toEqual(['many']);
});

test('a NaN meets no condition, so the step that lowers it runs', () => {
  const { act, starts } = smithy();
  const goals = [{ name: 'fed', priority: 1, wants: [atMost(hunger, 0.2)] }];
  const { board, run } = village(
    goap('p', { goals, steps: [{ action: act('eat'), lowers: [hunger] }] }),
  );
  board.setFloat(hunger, NaN);
  run();
  expect(starts()).toEqual(['eat']);
});

test("a shared board's keys are wanted, needed and raised", () => {
  const store = new SharedBlackboard(defineLayout({ stock: 'int' }), 'store');
  const { stock } = store.values.layout.keys;
  const { act, starts } = smithy();
  const action = act('deliver', () => {
    store.post((board) => board.setInt(stock, board.getInt(stock) + 1));
    return 'succeeded';
  });
  const goals = [{ name: 'stocked', priority: 1, wants: [atLeast(stock, 4, store)] }];
  const steps = [{ action, raises: [{ key: stock, shared: store }] }];
  village(goap('smith', { goals, steps }), { count: 2 }).run(5);
  expect(starts()).toHaveLength(4);
  expect(() => goap('smith', { goals, steps: [{ action, raises: [stock] }] })).toThrow(
    /step "deliver".*shared board "store"/,
  );
});

test.each([
  [5, 9, 'dig'],
  [9, 5, 'buy'],
  [undefined, 50, 'buy'],
  [undefined, undefined, undefined],
])('with ore at %s and a shop at %s, the step is %s', (oreX, shopX, expected) => {
  const { act } = smithy();
  const at = (x?: number) => () => (x === undefined ? null : { position: { x, y: 0 } });
  const mineKeys = { position: oreAt };
  const sensors = new SensorSet()
    .addTarget(mineKeys, at(oreX))
    .addTarget({ position: shopAt }, at(shopX));
  const brain = goap('smith', {
    goals: [{ name: 'ore', priority: 1, wants: [atLeast(ore, 1)] }],
    steps: [
      { action: act('dig'), raises: [ore], target: mineKeys, costPerDistance: 1 },
      { action: act('buy'), raises: [ore], target: shopAt, costPerDistance: 1 },
    ],
  });
  const world = { positionOf: (_: number, out: Vector3) => void (out.x = 0) };
  const { agent, run } = village(brain, { sensors, world });
  run();
  expect(agent.doing).toBe(expected);
});

test.each([() => NaN, () => -1, () => raise('oops')])('a faulty cost is named (%#)', (cost) => {
  const { armed, mine, forge } = smithy();
  const { errors, run } = village(
    goap('smith', { goals: [armed], steps: [{ ...mine, cost }, forge] }),
  );
  run();
  expect(errors[0].message).toMatch(/The cost of step "mine" of GOAP planner "smith" failed/);
});

const { armed, mine } = smithy();
test.each([
  [{ goals: [] }, /goals of GOAP planner "smith" cannot be empty/],
  [{ steps: undefined }, /steps of GOAP planner "smith" must be an array/],
  [{ goals: [armed, armed] }, /two goals named "armed"/],
  [{ goals: [{ ...armed, name: undefined }] }, /goal 1 of .* must have a name/],
  [{ goals: [{ ...armed, priority: NaN }] }, /priority of goal "armed"/],
  [{ goals: [{ ...armed, wants: [] }] }, /wants of goal "armed".*empty/],
  [{ goals: [{ ...armed, wants: [swords] }] }, /wants of goal "armed".*a condition/],
  [{ steps: [{ ...mine, action: undefined }] }, /action of step 1 /],
  [{ steps: [{ ...mine, cost: -1 }] }, /cost of step "mine"/],
  [{ steps: [{ ...mine, need: [] }] }, /step "mine".*Did you mean "needs"/],
  [{ steps: [{ ...mine, raises: [] }] }, /step "mine".*has no effect/],
  [{ steps: [{ ...mine, raises: ['ore'] }] }, /step "mine".*takes a key/],
  [{ steps: [{ ...mine, raises: [atLeast(ore, 1)] }] }, /step "mine".*takes a key/],
  [{ steps: [{ ...mine, lowers: [ore] }] }, /step "mine".*two effects on "ore"/],
  [{ steps: [{ ...mine, raises: [stance] }] }, /step "mine".*symbols have no order/],
  [{ steps: [{ ...mine, sets: [[swords, 0.5]] }] }, /step "mine".*"swords"/],
  [{ steps: [{ ...mine, raises: defineLayout({ x: 'int' }).list }] }, /"mine".*another layout/],
  [{ steps: [{ ...mine, target: ore }] }, /target of step "mine".*vector3 or entity/],
  [{ steps: [{ ...mine, target: () => null }] }, /target of step "mine".*addTarget/],
  [{ steps: [{ ...mine, costPerDistance: 1 }] }, /step "mine".*no target/],
  [{ maxNodes: 0.5 }, /maxNodes of GOAP planner "smith"/],
  [{ searchesPerStep: 0 }, /searchesPerStep of GOAP planner "smith"/],
])('mistake %# fails as the planner is built, and says where', (change, message) => {
  expect(() => goap('smith', { goals: [armed], steps: [mine], ...change } as never)).toThrow(
    message,
  );
});

import {
  atLeast,
  bellCurve,
  defineLayout,
  linearCurve,
  logisticCurve,
  powerCurve,
  roundRobin,
  SharedBlackboard,
  stepCurve,
  utilitySet,
  type Agent,
  type Consideration,
  type UtilitySettings,
} from 'boardsight';
import { record } from 'boardsight/debug';
import { expect, test, vi } from 'vitest';
import { raise } from '../../support/kinds.ts';
import { detailsAt, diary, layout, village } from '../village-board.ts';

const { hunger, fear, health, ore, night, foe } = layout.keys;
const idle = (name: string) => diary().act(name);

function eatOrFlee(settings?: UtilitySettings, cooldown = 0) {
  const { act, ...notes } = diary();
  const options = [
    { action: act('eat'), cooldown, considerations: [{ input: hunger }] },
    { action: act('flee'), considerations: [{ input: fear }] },
  ];
  const game = village(utilitySet('villager', options, settings));
  const feel = (hungry: number, afraid: number, steps = 1): void => {
    game.board.setFloat(hunger, hungry);
    game.board.setFloat(fear, afraid);
    game.run(steps);
  };
  return { ...game, ...notes, feel };
}

function factorOf(consideration: Consideration, values: object = {}): unknown {
  const game = village(utilitySet('set', [{ action: idle('a'), considerations: [consideration] }]));
  for (const [name, value] of Object.entries(values)) game.board.set(layout.find(name)!, value);
  const history = record(game.ai);
  game.run();
  expect(game.errors).toEqual([]);
  return detailsAt(history)[0].fields.factor0;
}

test('every kind of input is read', () => {
  expect(factorOf({ input: hunger }, { hunger: 0.25 })).toBe(0.25);
  expect(factorOf({ input: health }, { health: 50 })).toBe(0.25);
  expect(factorOf({ input: ore, range: [8, 0] }, { ore: 2 })).toBe(0.75);
  expect(factorOf({ input: ore, curve: (x) => x / 10 }, { ore: 5 })).toBe(0.5);
  expect(factorOf({ input: night }, { night: true })).toBe(1);
  expect(factorOf({ input: foe }, { foe: 0 })).toBe(1);
  expect(factorOf({ input: foe, fallback: 1 }, { foe: null })).toBe(0);
  expect(factorOf({ input: atLeast(health, 2) }, { health: 3 })).toBe(1);
  expect(factorOf({ input: () => true })).toBe(1);
  const town = new SharedBlackboard(defineLayout({ danger: 'float' }));
  const { danger } = town.values.layout.keys;
  town.write((board) => board.setFloat(danger, 0.5));
  expect(factorOf({ input: { key: danger, shared: town } })).toBe(0.5);
});

test('an unset or NaN input vetoes whatever the curve, unless it has a fallback', () => {
  for (const values of [{}, { hunger: NaN }]) {
    expect(factorOf({ input: hunger, curve: () => 1 }, values)).toBe(0);
    expect(factorOf({ input: hunger, fallback: 5, range: [0, 10] }, values)).toBe(0.5);
  }
  expect(factorOf({ input: hunger, curve: (x) => 1 - x }, { hunger: 0 })).toBe(1);
  expect(factorOf({ input: hunger, curve: () => NaN }, { hunger: 1 })).toBe(0);
  expect(factorOf({ input: hunger, curve: () => 7 }, { hunger: Infinity })).toBe(1);
});

test.each([
  [linearCurve(1, 0.5), 0.5, 0.75],
  [powerCurve(), 0.5, 0.25],
  [powerCurve(), -3, 0],
  [logisticCurve(0.3), 0.3, 0.5],
  [logisticCurve(0.5, -10), 0.6, 1 / (1 + Math.E)],
  [stepCurve(0.4), 0.4, 1],
  [stepCurve(0.4), 0.39, 0],
  [bellCurve(0.5, 0.1), 0.6, Math.exp(-0.5)],
])('stock curve %# gives the same in a set as when it is called', (curve, x, y) => {
  expect(curve(x)).toBeCloseTo(y);
  expect(factorOf({ input: hunger, curve }, { hunger: x })).toBeCloseTo(y);
});

test.each([1, 2])(
  'a power of %i is exact, so that it ties with the same made by hand',
  (exponent) => {
    const byHand = exponent === 1 ? 0.1 : 0.1 * 0.1;
    expect(powerCurve(exponent)(0.1)).toBe(byHand);
    expect(factorOf({ input: hunger, curve: powerCurve(exponent) }, { hunger: 0.1 })).toBe(byHand);
  },
);

test('the defaults stop two close scores from flapping, which they do without them', () => {
  const switches = (settings?: UtilitySettings): number => {
    const { feel, starts } = eatOrFlee(settings);
    for (let at = 0; at < 200; at++) feel(0.5 + 0.04 * Math.sin(at), 0.5 - 0.04 * Math.sin(at));
    return starts().length - 1;
  };
  expect(switches()).toBe(0);
  expect(switches({ commitment: 0, interval: 0 })).toBeGreaterThan(50);
});

test('a clearly better option takes over at the next decision, as from a vetoed one', () => {
  const { feel, log } = eatOrFlee({ interval: 0.3 });
  feel(0.5, 0.1);
  feel(0.5, 0.9, 2);
  expect(log).toEqual(['eat']);
  feel(0.5, 0.9);
  expect(log).toEqual(['eat', 'eat aborted', 'flee']);
  feel(0.01, 0, 3);
  feel(0, 0, 3);
  expect(log.slice(3)).toEqual(['flee aborted', 'eat', 'eat aborted']);
});

test('of equal scores the first wins, but the running one stays', () => {
  const { feel, starts } = eatOrFlee({ commitment: 0, interval: 0 });
  feel(0.5, 0.5);
  feel(0.4, 0.5);
  feel(0.5, 0.5);
  expect(starts()).toEqual(['eat', 'flee']);
});

test('a cooldown starts when an option is dropped', () => {
  const { feel, agent } = eatOrFlee({ interval: 0 }, 0.5);
  feel(0.5, 0.1);
  feel(0.5, 0.9);
  feel(1, 0.1, 4);
  expect(agent.doing).toBe('flee');
  feel(1, 0.1);
  expect(agent.doing).toBe('eat');
});

test("a cooldown outlasts the set's own restarts, and is each agent's own", () => {
  const times: string[] = [];
  const bark = diary().act('bark', ({ entity, ai }) => {
    times.push(`${entity}@${ai.tick}`);
    return 'succeeded';
  });
  village(utilitySet('dog', [{ action: bark, cooldown: 0.3 }]), { count: 2 }).run(5);
  expect(times).toEqual(['0@1', '1@1', '0@4', '1@4']);
});

test('a weighted pick is seeded, follows the scores, skips vetoes and does not flap', () => {
  const picks = (seed: number, steps: number) => {
    const options = [1, 3, 0].map((weight) => ({ action: idle(`${weight}`), weight }));
    const brain = utilitySet('set', options, { pick: 'weighted', interval: 0, commitment: 0 });
    const { agents, run } = village(brain, { seed, count: 2000 });
    run(steps);
    return agents.map((agent) => agent.doing);
  };
  const first = picks(1, 1);
  expect(first.filter((name) => name === '3').length / 2000).toBeCloseTo(0.75, 1);
  expect(first).not.toContain('0');
  expect(picks(1, 10)).toEqual(first);
  expect(picks(2, 1)).not.toEqual(first);
});

test('a sensor is asked once a decision, however many considerations use it', () => {
  const input = vi.fn(() => 0.5);
  const options = ['a', 'b'].map((name) => ({ action: idle(name), considerations: [{ input }] }));
  village(utilitySet('set', options, { interval: 0.5 })).run(10);
  expect(input).toHaveBeenCalledTimes(2);
});

test('under a governor the action gets the time since its last turn', () => {
  const deltas: number[] = [];
  const action = {
    name: 'a',
    tick: (_: unknown, __: unknown, delta: number) => (deltas.push(delta), 'running' as const),
  };
  const governor = roundRobin({ budget: 1 });
  village(utilitySet('set', [{ action }]), { count: 2, governor }).run(4, 1);
  expect(deltas).toEqual([1, 2, 2, 2]);
});

test.each([
  [{ input: hunger, curve: () => raise('oops') }, /curve of consideration 1 of option "eat".*oops/],
  [{ input: hunger, curve: () => '1' as never }, /curve of .*option "eat".*not a number/],
  [{ input: () => raise('oops'), name: 'smell' }, /sensor of consideration "smell".*oops/],
])('a faulty consideration is named, and spares the other agents (%#)', (faulty, message) => {
  const { act, log } = diary();
  let isArmed = false;
  const consideration: Consideration =
    'curve' in faulty
      ? { ...faulty, curve: (x) => (isArmed && x === 1 ? faulty.curve() : x) }
      : { ...faulty, input: ({ entity }) => (isArmed && entity === 0 ? faulty.input() : 1) };
  const brain = utilitySet('set', [{ action: act('eat'), considerations: [consideration] }]);
  const { agents, errors, run } = village(brain, { count: 2 });
  agents.forEach(({ board }, place) => board.setFloat(hunger, 1 - place / 2));
  run();
  isArmed = true;
  run(2);
  expect(errors.map((error) => error.message)).toEqual([expect.stringMatching(message)]);
  expect(log).toEqual(['eat', 'eat', 'eat aborted']);
  expect(agents[1].doing).toBe('eat');
});

const action = idle('eat');
const considering = (one: unknown) => [{ action, considerations: [one] }];
test.each([
  [[], {}, /options of utility set "set" cannot be empty/],
  [[undefined], {}, /option 1 of utility set "set"/],
  [[{ action: 'eat' }], {}, /action of option 1 /],
  [[{ action, wieght: 1 }], {}, /option "eat".*Did you mean "weight"/],
  [[{ action, weight: NaN }], {}, /weight of option "eat"/],
  [[{ action, cooldown: -1 }], {}, /cooldown of option "eat"/],
  [[{ action, considerations: { input: hunger } }], {}, /considerations of option "eat".*array/],
  [considering({ input: undefined }), {}, /input of consideration 1 of option "eat"/],
  [considering({ input: layout.keys.oreAt }), {}, /option "eat".*"oreAt".*it is vector3/],
  [considering({ input: hunger, range: [1, 1] }), {}, /range of .*option "eat"/],
  [considering({ input: hunger, curve: 'linear' }), {}, /curve of .*option "eat"/],
  [considering({ input: hunger, weight: 0 }), {}, /weight of consideration 1/],
  [considering({ input: hunger, fallback: NaN }), {}, /fallback of .*option "eat"/],
  [
    [
      ...considering({ input: hunger }),
      ...considering({ input: defineLayout({ x: 'int' }).keys.x }),
    ],
    {},
    /option "eat".*"x", which is of another layout/,
  ],
  [[{ action }], { pick: 'random' }, /pick of utility set "set"/],
  [[{ action }], { interval: -1 }, /interval of utility set "set"/],
  [[{ action }], { commitment: Infinity }, /commitment of utility set "set"/],
])('mistake %# fails as the set is built, and says where', (options, settings, message) => {
  expect(() => utilitySet('set', options as never, settings as never)).toThrow(message);
});

test('a curve gets 0, and not minus 0, at the start of a falling range', () => {
  const curve = vi.fn((x: number) => x);
  const considerations: Consideration[] = [{ input: fear, range: [10, 0], curve }];
  const { board, run } = village(utilitySet('set', [{ action: idle('flee'), considerations }]));
  board.set(fear, 10);
  run();
  expect(curve.mock.calls).toEqual([[0]]);
});

test('a sensor that makes the same set decide fails it, rather than mixing up the scores', () => {
  const input = (agent: Agent) => agent.ai !== outer.ai || inner.ai.step(0.1);
  const brain = utilitySet('set', [{ action: idle('rest'), considerations: [{ input }] }]);
  const outer: ReturnType<typeof village> = village(brain);
  const inner = village(brain);
  outer.run();
  expect(outer.errors[0].message).toContain('made the same utility set decide');
  expect(inner.agent.doing).toBe('rest');
});

import {
  ActionRun,
  AiSystem,
  clearKey,
  defineLayout,
  roundRobin,
  setKey,
  wait,
  type AiOptions,
  type AnyAction,
} from 'boardsight';
import { expect, it } from 'vitest';

const layout = defineLayout({ alert: 'float', stance: 'symbol', foe: 'entity' });
const { alert, stance, foe } = layout.keys;

/** The ticks on which the first of some agents ends its action. */
function endings(brain: AnyAction, steps: number, options: AiOptions = {}, agents = 1): number[] {
  const ai = new AiSystem(options);
  const ticks: number[] = [];
  const stop = (agent: { entity: number }) => {
    if (agent.entity === 0) ticks.push(ai.tick);
  };
  const kind = { name: 'waiter', layout, brain: { ...brain, stop } };
  for (let entity = 0; entity < agents; entity++) ai.add(entity, kind);
  for (let step = 0; step < steps; step++) ai.step(0.1);
  return ticks;
}

it('a wait counts from its own start, each time, despite rounding', () => {
  expect(endings(wait(1), 22)).toEqual([11, 22]);
  expect(
    endings(
      wait(() => 0.2),
      6,
    ),
  ).toEqual([3, 6]);
  expect(endings(wait(0), 2)).toEqual([1, 2]);
  expect(endings(wait(Infinity), 50)).toEqual([]);
});

it('a wait lasts as long for an agent that thinks seldom', () => {
  expect(endings(wait(1), 12, { governor: roundRobin({ budget: 1 }) }, 5)).toEqual([11]);
});

it('a deviation varies the waits within its bounds, by the seed', () => {
  const run = (seed: number): number[] => endings(wait(1, { deviation: 0.5 }), 500, { seed });
  const lengths = run(1).map((tick, at, all) => tick - (all[at - 1] ?? 0) - 1);
  expect(Math.min(...lengths)).toSatisfy((least: number) => least >= 5 && least < 8);
  expect(Math.max(...lengths)).toSatisfy((most: number) => most > 12 && most <= 15);
  expect(run(1)).toEqual(run(1));
  expect(run(2)).not.toEqual(run(1));
});

it('setKey and clearKey write and succeed in one tick', () => {
  const agent = new AiSystem().add(7, { name: 'writer', layout });
  const run = (action: AnyAction): string => new ActionRun(agent, action).tick(0);
  const values = (): unknown[] => [alert, stance, foe].map((key) => agent.board.get(key));
  const setters = [setKey(alert, (self) => self.entity), setKey(stance, 'low'), setKey(foe, null)];
  const clearers = [setKey(alert, () => undefined), clearKey(stance), clearKey(stance)];

  expect(setters.map(run)).toEqual(['succeeded', 'succeeded', 'succeeded']);
  expect(values()).toEqual([7, 'low', null]);
  expect(clearers.map(run)).toEqual(['succeeded', 'succeeded', 'succeeded']);
  expect(values()).toEqual([undefined, undefined, null]);
});

it('mistakes are refused when the action is made', () => {
  expect(() => wait(-1)).toThrow(/seconds of wait/);
  expect(() => wait(1, { deviation: Infinity })).toThrow(/deviation of wait/);
  expect(() => setKey(alert, '3' as never)).toThrow(/"alert" is a float key/);
  expect(() => clearKey('alert' as never)).toThrow(/layout.key/);
});

import { expect, test } from 'vitest';
import { AiSystem, defineLayout, roundRobin, SensorSet, type Kind } from 'boardsight';
import { alert, layout } from '../support/guard-layout.ts';
import { kindThat } from '../support/kinds.ts';

const guard = { name: 'guard', layout };

test('tick is 0 at first and goes up as a step begins, and time is in seconds', () => {
  const ai = new AiSystem();
  const seen = [[ai.tick, ai.time]];
  ai.add(
    0,
    kindThat((_agent, delta) => seen.push([ai.tick, ai.time, delta])),
  );
  expect([0.5, 0, 0.25].map((seconds) => ai.step(seconds))).toEqual([true, true, true]);
  expect(seen).toEqual([
    [0, 0],
    [1, 0.5, 0.5],
    [2, 0.5, 0],
    [3, 0.75, 0.25],
  ]);
});

test('one system holds agents of many kinds, and finds them by entity', () => {
  const ai = new AiSystem();
  const ilse = ai.add(0, guard);
  const wolf = ai.add(-3, { name: 'wolf', layout: defineLayout({ prey: 'entity' }) });
  expect(ai.agentOf(0)).toBe(ilse);
  expect(ai.boardOf(-3)).toBe(wolf.board);
  expect([...ai.agents].map(({ entity }) => entity)).toEqual([0, -3]);
  expect([ai.remove(0), ai.remove(0)]).toEqual([true, false]);
  expect([ai.agentOf(0), ai.boardOf(0), ai.size]).toEqual([undefined, undefined, 1]);
});

test("an agent has the name that it was given, or the world's, or its kind's", () => {
  const ai = new AiSystem({ world: { nameOf: (entity) => (entity < 3 ? 'Bram' : undefined) } });
  const agents = [ai.add(1, guard, { name: 'Ilse' }), ai.add(2, guard), ai.add(3, guard)];
  expect(agents.map(({ name }) => name)).toEqual(['Ilse', 'Bram', 'guard-3']);
});

test('adding an entity twice throws, and keeps the first agent', () => {
  const ai = new AiSystem();
  const first = ai.add(1, guard, { name: 'Ilse' });
  expect(() => ai.add(1, guard)).toThrow('Entity 1 is already the agent "Ilse"');
  expect(ai.agentOf(1)).toBe(first);
});

test('a bad entity or kind is refused', () => {
  const ai = new AiSystem();
  const sensors = new SensorSet().add(alert, () => 1);
  const adding = (kind: unknown) => () => ai.add(1, kind as Kind);
  expect(() => ai.add({} as never, guard)).toThrow('EntityIds gives ids to objects');
  expect(adding(layout)).toThrow('A kind needs a name and a layout');
  expect(adding({ ...guard, sensors: [] })).toThrow('sensors of "guard" must be a SensorSet');
  expect(adding({ name: 'wolf', layout: defineLayout({}), sensors })).toThrow('another layout');
  expect(ai.size).toBe(0);
});

test.each([undefined, NaN, -1, Infinity, '1'])('a step of %o seconds is refused', (seconds) => {
  const ai = new AiSystem();
  expect(() => ai.step(seconds as never)).toThrow('step takes the seconds');
  expect([ai.tick, ai.time]).toEqual([0, 0]);
});

test('a step does not nest', () => {
  const ai = new AiSystem();
  ai.add(
    1,
    kindThat(() => ai.step(1)),
  );
  expect(() => ai.step(1)).toThrow('step cannot be called from a step');
  expect(ai.tick).toBe(1);
});

test("the calls for a game's own AI work with no debugger", () => {
  const ai = new AiSystem();
  const agent = ai.add(1, guard);
  agent.setDoing('chase');
  ai.note('door opened');
  expect(ai.writingAs('combat', () => agent.board.setFloat(alert, 1))).toBe(true);
  expect([agent.doing, agent.held, agent.board.get(alert)]).toEqual(['chase', false, 1]);
});

test('a held agent does not think, and its held time never enters delta', () => {
  const ai = new AiSystem();
  const deltas: number[] = [];
  const agent = ai.add(
    1,
    kindThat((_agent, delta) => deltas.push(delta)),
  );
  agent.held = true;
  ai.step(5);
  agent.held = false;
  ai.step(1);
  expect(deltas).toEqual([1]);
});

/** Two draws of entity 1 on each of the ticks from `from` to 3. */
function draws(seed: number, entities: number[], from = 1): number[] {
  const ai = new AiSystem({ seed });
  const drawn: number[] = [];
  const kind = kindThat((agent) => {
    const pair = ai.tick >= from ? [agent.random(), agent.random()] : [];
    if (agent.entity === 1) drawn.push(...pair);
  });
  for (const entity of entities) ai.add(entity, kind);
  for (let step = 0; step < 3; step++) ai.step(1);
  return drawn;
}

test('randomness comes from the seed, the agent and the tick alone', () => {
  expect(draws(7, [5, 1, 2])).toEqual(draws(7, [1]));
  expect(draws(7, [1], 3)).toEqual(draws(7, [1]).slice(4));
  expect(new Set([...draws(7, [1]), ...draws(8, [1])]).size).toBe(12);
  expect(() => new AiSystem({ seed: 0.5 })).toThrow('seed must be a whole number');
});

test('the first draws of neighbouring entities spread evenly from 0 up to 1', () => {
  const ai = new AiSystem();
  const tenths = Array<number>(10).fill(0);
  for (let entity = 0; entity < 10_000; entity++) {
    tenths[Math.floor(ai.add(entity, guard).random() * 10)]++;
  }
  expect(tenths.map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(10).fill(true));
});

test('a misspelt option is refused with the nearest known one', () => {
  const typo = (name: string) => ({ [name]: 1 }) as never;
  expect(() => new AiSystem(typo('sead'))).toThrow('Did you mean "seed"?');
  expect(() => roundRobin(typo('maxinterval'))).toThrow('Did you mean "maxInterval"?');
  expect(() => new SensorSet().add(alert, () => 1, typo('intervall'))).toThrow('"interval"?');
});

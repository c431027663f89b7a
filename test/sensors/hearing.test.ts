import {
  nearestPerceived,
  perceivedCount,
  perception,
  reportNoise,
  roundRobin,
  type PerceptionOptions,
} from 'boardsight';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyOf, kindThat, Stage } from './stage.ts';

function listener(options: PerceptionOptions = {}) {
  const stage = new Stage();
  const senses = perception({ hearing: { radius: 10 }, ...options });
  const agent = stage.spawn(
    0,
    kindThat((self) => senses.update(self)),
  );
  const count = perceivedCount(senses, { sense: 'hearing' });
  const noise = (east: number, entity?: number, loudness?: number): void =>
    reportNoise(stage.ai, stage.at(east, 0), { entity, loudness });
  const heard = (): number => (stage.ai.step(1) ? count(agent) : NaN);
  return { stage, senses, agent, noise, heard };
}

it('a noise is heard on one turn, as far as the radius times its loudness', () => {
  const { noise, heard } = listener();
  const counts = [
    [10, 1],
    [10.1, 1],
    [25, 3],
    [6, 0.5],
    [0, 0],
  ].map(([east, loudness]) => {
    noise(east, undefined, loudness);
    return heard();
  });
  expect(counts).toEqual([1, 0, 1, 0, 0]);
});

it("an agent hears neither itself nor what its filter refuses, but all that is no one's", () => {
  const { noise, heard } = listener({ filter: (_, entity) => entity !== 1 });
  for (let turn = 0; turn < 2; turn++) {
    for (const entity of [0, 1, 2, 2, undefined, undefined]) noise(1, entity);
    expect(heard()).toBe(3);
  }
});

it('of several noises on one turn the nearest is found, and the latest remembered', () => {
  const { senses, agent, noise, heard } = listener({ memorySeconds: 3 });
  const find = nearestPerceived(senses, { remembered: true });
  for (const east of [5, 2, 7]) noise(east);
  const found = [1, 2, 3].map(() => (heard(), find(agent)?.position.x));
  expect(found).toEqual([2, 7, undefined]);
});

it('a noise whose maker is gone is heard, and names no entity', () => {
  const { stage, senses, agent, noise, heard } = listener();
  noise(3, 8);
  stage.gone.add(8);
  heard();
  expect(copyOf(nearestPerceived(senses)(agent))).toEqual({ entity: null, x: 3, y: 0, z: 0 });
});

it('what counts is where the agent was when the noise was made', () => {
  const { stage, noise, heard } = listener();
  heard();
  noise(5);
  noise(100);
  noise(100);
  stage.put(0, 100);
  expect(heard()).toBe(1);
});

it('an agent does not hear what was over before it was added', () => {
  const stage = new Stage();
  const count = perceivedCount(perception({ hearing: { radius: 10 } }));
  const counts: number[] = [];
  reportNoise(stage.ai, stage.at(0, 0));
  stage.ai.step(1);
  stage.spawn(
    0,
    kindThat((agent) => counts.push(count(agent))),
  );
  stage.ai.step(1);
  expect(counts).toEqual([0]);
});

it('a thing that is both seen and heard counts once, at the place where it is seen', () => {
  const { stage, senses, agent, noise, heard } = listener({
    sight: { group: [1], noticeRadius: 9 },
  });
  stage.put(1, 6);
  noise(2, 1);
  expect(heard()).toBe(1);
  expect(perceivedCount(senses)(agent)).toBe(1);
  expect(nearestPerceived(senses)(agent)?.position.x).toBe(6);
  expect(nearestPerceived(senses, { sense: 'hearing' })(agent)?.position.x).toBe(2);
});

it('each agent hears each noise exactly once, however seldom it thinks', () => {
  const bursts = fc.array(fc.tuple(fc.nat(3), fc.boolean()), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 12 }), bursts, (agents, script) => {
      const stage = new Stage('y', { governor: roundRobin({ budget: 1, maxInterval: 100 }) });
      const count = perceivedCount(perception({ hearing: { radius: 10 }, memorySeconds: 0 }));
      const totals = Array.from({ length: agents }, () => 0);
      let duringStep = 0;
      const burst = (size: number): void => {
        for (let made = 0; made < size; made++) reportNoise(stage.ai, stage.at(1, made));
      };
      const kind = kindThat((agent) => {
        totals[agent.entity] += count(agent);
        burst(duringStep);
      });
      totals.forEach((_, entity) => stage.spawn(entity, kind));
      for (const [size, during] of [...script, ...totals.map(() => [0, false] as const)]) {
        duringStep = during ? size : 0;
        burst(size - duringStep);
        stage.ai.step(1);
      }
      const made = script.reduce((sum, [size]) => sum + size, 0);
      expect(totals).toEqual(totals.map(() => made));
    }),
    { seed: 5 },
  );
});

it('a bad noise is refused with its cause', () => {
  const { ai } = new Stage();
  const origin = { x: 0, y: 0 };
  expect(() => reportNoise(origin as never, origin)).toThrow(/AiSystem first/);
  expect(() => reportNoise(ai, { x: NaN, y: 0 })).toThrow(/must be finite/);
  expect(() => reportNoise(ai, origin, 2 as never)).toThrow(/{ loudness, entity }/);
  expect(() => reportNoise(ai, origin, { loudnes: 2 } as never)).toThrow(/Did you mean/);
  expect(() => reportNoise(ai, origin, { loudness: -1 })).toThrow(/loudness/);
  expect(() => reportNoise(ai, origin, { entity: {} as never })).toThrow(/32-bit id/);
});

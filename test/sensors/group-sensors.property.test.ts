import { centreOf, countOf, distanceToNearest, nearest, type Vector3 } from 'boardsight';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Crowd, SPREADS } from '../bench/nearest/crowd.ts';
import { FINDERS } from '../bench/nearest/finders.ts';
import { copyOf, idle, Stage } from './stage.ts';

const fraction = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1e6);
const COORDINATES = {
  'an even spread': fraction.map((value) => value * 20),
  'a lattice full of ties': fc.integer({ min: -3, max: 3 }),
  'tiny gaps': fraction.map((value) => value * 1e-170),
  'one spot': fc.constant(2),
  clusters: fc
    .tuple(fc.constantFrom(-5000, 0, 900), fraction)
    .map(([centre, offset]) => centre + offset / 100),
  'far outliers': fc.oneof(
    { weight: 20, arbitrary: fraction },
    { weight: 1, arbitrary: fc.constantFrom(1e9, -1e15, 1e200, -1e300) },
  ),
  'broken positions': fc.oneof(
    { weight: 10, arbitrary: fraction },
    { weight: 1, arbitrary: fc.constantFrom(NaN, Infinity, -Infinity) },
  ),
};

const isFinitePoint = (point: Vector3): boolean => Object.values(point).every(Number.isFinite);
const squared = (a: Vector3, b: Vector3): number =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2;

describe.each(Object.entries(COORDINATES))('among %s', (_, coordinate) => {
  const points = (height: fc.Arbitrary<number>) =>
    fc.array(fc.tuple(coordinate, coordinate, height), { maxLength: 400, size: 'max' });
  const scenario = fc.record({
    up: fc.constantFrom('y' as const, 'z' as const),
    steps: fc.array(fc.oneof(points(fc.constant(0)), points(coordinate)), {
      minLength: 1,
      maxLength: 3,
    }),
    range: fc.constantFrom(0, 0.5, 1, 3, 6000, Infinity),
    filter: fc.constantFrom(undefined, (_: unknown, entity: number) => entity % 7 === 0),
  });

  it('the group sensors give the answers of a plain scan, step after step', () => {
    fc.assert(
      fc.property(scenario, ({ up, steps, range, filter }) => {
        const stage = new Stage(up);
        const group: number[] = [];
        const agents = [0, 1, 2, 3, 5, 8, 13, 21].map((entity) => stage.ai.add(entity, idle));
        const [find, measure, count, centre] = [nearest, distanceToNearest, countOf, centreOf].map(
          (make) => make(group, { range, filter }),
        ) as [ReturnType<typeof nearest>, ...((agent: unknown) => never)[]];

        for (const step of steps) {
          stage.places.clear();
          // Ids fall as ranks rise, and go negative, so that a tie cannot be settled by id.
          group.splice(0, Infinity, ...step.map((_, rank) => 20 - rank));
          step.forEach((point, rank) => stage.put(group[rank], ...point));
          stage.put(21, 0.25, 0.5);
          stage.ai.step(1);
          const placeOf = (entity: number) => stage.places.get(entity) as Vector3;

          for (const agent of agents) {
            const own = placeOf(agent.entity);
            const away = (entity: number): number => squared(placeOf(entity), own);
            const others = (own && isFinitePoint(own) ? group : [])
              .filter((entity) => entity !== agent.entity && isFinitePoint(placeOf(entity)))
              .filter((entity) => away(entity) <= range ** 2 && (filter?.(agent, entity) ?? true));
            const least = Math.min(...others.map(away));
            const entity = others.find((other) => away(other) === least);

            expect(copyOf(find(agent))).toEqual(
              entity === undefined ? null : { entity, ...placeOf(entity) },
            );
            expect(measure(agent)).toBe(Math.sqrt(least));
            expect(count(agent)).toBe(others.length);
            const found = centre(agent) as { position: Vector3 } | null;
            expect(found === null).toBe(others.length === 0);
            const xs = others.map((other) => placeOf(other).x);
            const mean = xs.reduce((sum, x) => sum + x, 0) / xs.length;
            const slack = Math.max(...xs.map(Math.abs)) * 1e-9;
            expect(found === null || Math.abs(found.position.x - mean) <= slack).toBe(true);
          }
        }
      }),
      { seed: 3, numRuns: 60 },
    );
  });
});

it.each(SPREADS)('a step over a large %s crowd writes the answers of a scan', (spread) => {
  const agents = new Crowd(3000, spread, 1);
  const things = new Crowd(3000, spread, 2);
  const [ours, theirs] = [FINDERS.boardsight, FINDERS.scan].map((make) => {
    const finder = make(agents, things);
    finder.step();
    return Array.from(agents.x, (_, agent) => finder.answerOf(agent));
  });
  expect(ours).toEqual(theirs);
});

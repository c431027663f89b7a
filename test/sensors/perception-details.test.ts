import {
  nearest,
  nearestPerceived,
  perceivedCount,
  perception,
  reportNoise,
  roundRobin,
  type Kind,
} from 'boardsight';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { survivors } from '../support/collected.ts';
import { describeAll, traceDetails } from './detail-log.ts';
import { copyOf, kindThat, Stage } from './stage.ts';

it('each change of verdict on a tracked entity is reported, and nothing in between', () => {
  const stage = new Stage();
  const group: number[] = [];
  let friendly = true;
  const senses = perception({
    sight: { group, noticeRadius: 10, coneDegrees: 90, lineOfSight: (_a, _e, _f, to) => to.x < 5 },
    filter: () => !friendly,
  });
  stage.spawn(
    0,
    kindThat((agent) => senses.update(agent)),
  );
  const tracked = [0, 1];
  const log = traceDetails(stage.ai, tracked);
  const after = (change: () => unknown): unknown[] => {
    change();
    stage.ai.step(1);
    const { reports } = log;
    stage.ai.step(1);
    expect(log.reports).toBe(reports);
    return Object.values(log.inForce['0 verdict 1'] ?? {});
  };

  expect(after(() => {})).toEqual(['not in the group', NaN, NaN]);
  expect(after(() => group.push(1))).toEqual(['no position', NaN, NaN]);
  expect(after(() => stage.put(1, -40))).toEqual(['out of range', 40, 180]);
  expect(after(() => stage.put(1, 11))).toEqual(['out of range', 40, 180]);
  expect(after(() => stage.put(1, 0, 6))).toEqual(['outside the cone', 6, 90]);
  expect(after(() => stage.put(1, 6))).toEqual(['filtered', 6, 0]);
  expect(after(() => (friendly = false))).toEqual(['blocked', 6, 0]);
  expect(after(() => stage.put(1, 4))).toEqual(['seen', 4, 0]);
  expect(after(() => tracked.pop())).toEqual([]);
  expect(Object.keys(log.inForce)).toEqual(['0 senses 0', '0 percept 1']);
});

it('a percept is reported when it is noticed, lost and forgotten', () => {
  const stage = new Stage();
  const senses = perception({ sight: { group: [1], noticeRadius: 10 }, memorySeconds: 2 });
  stage.spawn(
    0,
    kindThat((agent) => senses.update(agent)),
  );
  const log = traceDetails(stage.ai);
  const percepts = [3, 4, 50, 50].map((east) => {
    stage.put(1, east);
    stage.ai.step(1);
    return log.inForce['0 percept 1'];
  });
  const noticed = { sense: 'sight', state: 'perceived', x: 3, y: 0, z: 0, time: 1 };
  const lost = { ...noticed, state: 'remembered', x: 4, time: 2 };
  expect(percepts).toEqual([noticed, noticed, lost, undefined]);
  expect(log.inForce['0 senses 0']).toEqual({
    noticeRadius: 10,
    loseRadius: 12,
    coneDegrees: 360,
    hearingRadius: 0,
    memorySeconds: 2,
  });
  expect(log.reports).toBe(4);
});

const coordinate = fc.integer({ min: -8, max: 8 });
const moves = fc.array(
  fc.record({
    what: fc.constantFrom('move', 'move', 'turn', 'shout', 'bang', 'vanish'),
    entity: fc.nat(5),
    east: coordinate,
    north: coordinate,
  }),
  { maxLength: 60, size: 'max' },
);

/** Plays a script, and returns all that the sensors answered and the game's callbacks were asked. */
function play(script: typeof moves extends fc.Arbitrary<infer T> ? T : never, traced: boolean) {
  const stage = new Stage('y', { governor: roundRobin({ budget: 2, maxInterval: 9 }) });
  const group = [0, 1, 2, 3, 4, 5];
  const calls: unknown[] = [];
  const chance = (agent: { random(): number }, entity: number): boolean =>
    calls.push(entity) > 0 && agent.random() < 0.8;
  const wide = perception({
    sight: { group, noticeRadius: 6, coneDegrees: 140, lineOfSight: chance },
    hearing: { radius: 7 },
    filter: chance,
    memorySeconds: 4,
  });
  const close = perception({ sight: { group, noticeRadius: 3 }, hearing: { radius: 4 } });
  const find = nearestPerceived(wide, { remembered: true });
  const count = perceivedCount(close);
  const kind = kindThat((agent) => calls.push(copyOf(find(agent)), count(agent)));
  for (const entity of [0, 1, 2]) stage.spawn(entity, kind);
  const log = traced ? traceDetails(stage.ai, [1, 4, 77]) : undefined;

  for (const { what, entity, east, north } of script) {
    if (what === 'move') stage.put(entity, east, north);
    else if (what === 'turn') stage.facings.set(entity, stage.at(east, north));
    else if (what === 'vanish') stage.gone[stage.gone.has(entity) ? 'delete' : 'add'](entity);
    else reportNoise(stage.ai, stage.at(east, north), what === 'shout' ? { entity } : {});
    stage.ai.step(1);
    expect(log?.inForce).toEqual(log && describeAll(stage.ai));
  }
  return calls;
}

it('the reported changes add up to what a keyframe holds, and looking changes nothing', () => {
  fc.assert(
    fc.property(moves, (script) => {
      expect(play(script, true)).toEqual(play(script, false));
    }),
    { seed: 11, numRuns: 150 },
  );
});

it('a perception that outlives a reload keeps its memory and hears nothing twice', () => {
  const stage = new Stage();
  const senses = perception({ hearing: { radius: 10 } });
  const count = perceivedCount(senses, { remembered: true });
  const agent = stage.spawn(0, kindThat(count));
  stage.ai.step(1);
  reportNoise(stage.ai, stage.at(1, 0), { entity: 4 });
  stage.ai.step(1);
  reportNoise(stage.ai, stage.at(2, 0));
  stage.ai.reload(kindThat(count));
  expect(describeAll(stage.ai)).toEqual({});
  stage.ai.step(1);
  expect(count(agent)).toBe(2);
  expect(Object.keys(describeAll(stage.ai))).toEqual(['0 senses 0', '0 noise 0', '0 percept 4']);
});

it('nothing of a reloaded module stays reachable, also when its group lives on', async () => {
  const stage = new Stage();
  const kept = [1];
  const watched: Record<string, WeakRef<object>> = {};
  const load = (): Kind => {
    const group = (): number[] => kept;
    const filter = (): boolean => true;
    const senses = perception({
      sight: { group, noticeRadius: 5 },
      hearing: { radius: 5 },
      filter,
    });
    const find = nearest(kept, { filter });
    const kind = kindThat((agent) => [senses.update(agent), find(agent)]);
    for (const [name, part] of Object.entries({ group, filter, senses, kind })) {
      watched[name] = new WeakRef(part);
    }
    return kind;
  };
  stage.spawn(0, load());
  stage.put(1, 2);
  traceDetails(stage.ai, [1]);
  stage.ai.step(1);
  reportNoise(stage.ai, stage.at(1, 1));
  stage.ai.reload(kindThat(() => {}));

  expect(await survivors(watched)).toEqual([]);
  expect(stage.ai.step(1)).toBe(true);
});

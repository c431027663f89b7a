import {
  AiSystem,
  nearestPerceived,
  nearestPerceivedInput,
  perceivedCount,
  perceivedCountInput,
  perception,
  type Filter,
  type PerceptionOptions,
  type SightOptions,
  type UpAxis,
} from 'boardsight';
import { describe, expect, it, vi } from 'vitest';
import { copyOf, idle, kindThat, Stage } from './stage.ts';

function watch(up: UpAxis, sight: Partial<SightOptions> = {}, rest: PerceptionOptions = {}) {
  const stage = new Stage(up);
  const senses = perception({
    sight: { group: [0, 1, 2, 3], noticeRadius: 10, loseRadius: 15, coneDegrees: 90, ...sight },
    ...rest,
  });
  const agent = stage.spawn(
    0,
    kindThat((self) => senses.update(self)),
  );
  const seesAt = (east: number, north = 0, height = 0): boolean => {
    stage.put(1, east, north, height);
    stage.ai.step(1);
    return senses.recall(agent, 1)?.perceived ?? false;
  };
  return { stage, senses, agent, seesAt };
}

describe.each(['y', 'z'] as const)('with %s up', (up) => {
  it('a thing is noticed at the one radius and lost beyond the other', () => {
    const { seesAt } = watch(up);
    const seen = [12, 10, 12, 15, 15.1, 12, 9].map((east) => seesAt(east));
    expect(seen).toEqual([false, true, true, true, false, false, true]);
  });

  it('the cone includes its edges, and losing it loses the thing', () => {
    const { seesAt } = watch(up);
    const seen = [seesAt(3, 3), seesAt(3, 3.1), seesAt(3, -3), seesAt(-3), seesAt(0)];
    expect(seen).toEqual([true, false, true, false, true]);
  });

  it('a cone may be wider than a half circle', () => {
    const { seesAt } = watch(up, { coneDegrees: 270 });
    expect([seesAt(-3, 3.1), seesAt(-3, 2.9)]).toEqual([true, false]);
  });

  it('height counts towards the distance but not towards the cone', () => {
    const { stage, seesAt } = watch(up);
    stage.facings.set(0, stage.at(0, 5, -20));
    expect([seesAt(0, 1, 30), seesAt(0, 1, 8), seesAt(1, 0)]).toEqual([false, true, false]);
  });

  it('an agent with no facing sees all round, and one with no position sees nothing', () => {
    const { stage, seesAt } = watch(up);
    stage.facings.delete(0);
    expect(seesAt(-3)).toBe(true);
    stage.places.delete(0);
    expect(seesAt(-3)).toBe(false);
  });
});

it('the line of sight is asked last, and once a turn however many sensors read', () => {
  const asked: number[] = [];
  const lineOfSight: SightOptions['lineOfSight'] = (_, entity, from, to) => {
    asked.push(entity);
    to.y += 2;
    from.y += 2;
    return to.x < 5;
  };
  const filter = vi.fn<Filter>((_, entity) => entity !== 2);
  const { stage, senses, agent, seesAt } = watch('y', { lineOfSight }, { filter });
  stage.put(2, 1);
  stage.put(3, -1);
  expect([seesAt(6), seesAt(4)]).toEqual([false, true]);
  expect(perceivedCount(senses)(agent)).toBe(1);
  expect(copyOf(nearestPerceived(senses)(agent))).toEqual({ entity: 1, x: 4, y: 0, z: 0 });
  expect(asked).toEqual([1, 1]);
  expect(filter).toHaveBeenCalledTimes(4);
});

it('a lost thing is remembered at its last place until it is too old', () => {
  const { senses, agent, seesAt } = watch('y', {}, { memorySeconds: 3 });
  const memory = nearestPerceived(senses, { remembered: true });
  for (const east of [4, 5, 50, 60]) seesAt(east);
  const position = { x: 5, y: 0, z: 0 };
  expect(senses.recall(agent, 1)).toEqual({ position, age: 2, sense: 'sight', perceived: false });
  expect(copyOf(memory(agent))).toEqual({ entity: 1, ...position });
  expect(nearestPerceived(senses)(agent)).toBeNull();
  seesAt(70);
  expect([senses.recall(agent, 1), memory(agent)]).toEqual([undefined, null]);
});

it('a thing that no longer exists is forgotten at once', () => {
  const { stage, senses, agent, seesAt } = watch('y', {}, { memorySeconds: Infinity });
  seesAt(4);
  stage.gone.add(1);
  seesAt(4);
  expect(senses.recall(agent, 1)).toBeUndefined();
});

it('the inputs run from 0 to 1, and nothing found is as far as can be', () => {
  const { stage, senses, agent, seesAt } = watch('y');
  const inputs = [
    perceivedCountInput(senses, { max: 2 }),
    nearestPerceivedInput(senses),
    nearestPerceivedInput(senses, { range: 2 }),
  ];
  const read = (): number[] => inputs.map((input) => input(agent));
  expect(read()).toEqual([0, 1, 1]);
  seesAt(3);
  expect(read()).toEqual([0.5, 0.2, 1]);
  stage.put(2, 4);
  stage.put(3, 5);
  seesAt(0);
  expect(read()).toEqual([1, 0, 0]);
});

it('a line of sight that throws leaves the perception working', () => {
  const lineOfSight = vi
    .fn<() => boolean>(() => true)
    .mockImplementationOnce(() => {
      throw new Error('no physics yet');
    });
  const { seesAt } = watch('y', { lineOfSight });
  expect(() => seesAt(4)).toThrow(/no physics yet/);
  expect(seesAt(4)).toBe(true);
});

it('mistakes are refused with their cause', () => {
  const sight = { group: [1], noticeRadius: 5 };
  const faceless = new AiSystem({ world: { positionOf: () => true } });
  const coned = perception({ sight: { ...sight, coneDegrees: 90 } });
  expect(() => perception({})).toThrow(/sight, hearing or both/);
  expect(() => perception({ sight: { ...sight, loseRadius: 4 } })).toThrow(/less than/);
  expect(() => perception({ sight: { ...sight, coneDegrees: 400 } })).toThrow(/at most 360/);
  expect(() => perception({ sight: { ...sight, cone: 9 } as never })).toThrow(/no option "cone"/);
  expect(() => perceivedCount(coned, { sense: 'hearing' })).toThrow(/its perception has "sight"/);
  expect(() => perceivedCount(coned)(faceless as never)).toThrow(/cannot be global/);
  expect(() => coned.update(faceless.add(0, idle))).toThrow(/no facingOf/);
});

import { expect, test } from 'vitest';
import { sensesOf, type SensesReport } from '../../devtools/model/senses.ts';
import { advance, boardNamed, watchCamp } from './watched-camp.ts';

test('the reason follows the player from out of range, into sight, to behind the guard', async () => {
  const { camp, session } = await watchCamp();
  camp.inspector.track(camp.player);
  const moveTo = async (x: number): Promise<SensesReport> => {
    camp.playerAt.x = x;
    return sensesOf(await advance(camp, session, 2), boardNamed(session, 'Ilse'));
  };

  const far = await moveTo(30);
  expect(far.abilities[0]).toMatch(/90° cone, noticing within 10 and losing beyond 12/);
  expect(far.sightings).toMatchObject([
    { verdict: 'out of range', reason: 'It must come within 10 to be noticed.' },
  ]);
  await moveTo(8);
  const near = await moveTo(5);
  expect(near.sightings[0].verdict).toBe('seen');
  expect(near.percepts).toMatchObject([{ entity: 0, state: 'sees', place: { x: 5 } }]);
  const behind = await moveTo(-5);
  expect(behind.sightings[0].reason).toMatch(/more than 45° off/);
  expect(behind.sightings[0].measured).toBe('5 away, 180° off the facing');
  expect(behind.percepts[0].state).toBe('saw');
  expect(behind.percepts[0].age).toBeCloseTo(0.1);
});

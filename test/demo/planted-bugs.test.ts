import { inspect, openRecording } from 'boardsight/debug';
import { describe, expect, test } from 'vitest';
import { createVillage, type Village } from '../../demo/village/create-village.ts';
import { readSettings } from '../../demo/village/page/settings.ts';
import { distance } from '../../demo/village/world/body.ts';
import { BUGS, type Bug } from '../../demo/village/world/bugs.ts';
import { bodyOf } from '../../demo/village/world/land.ts';
import { FINDING_KINDS } from '../../runtime/history/findings/finding.ts';
import { agentsOf, run, runUntil } from './watching.ts';

/** Whose finding each bug is, and its key or else what it is about. */
const EXPECTED: Record<Bug, { of: string; key?: string; about?: string }> = {
  'unset-place-read': { of: 'guard', key: 'targetAt' },
  'out-of-range': { of: 'villager', key: 'hunger' },
  'competing-writers': { of: 'villager', key: 'hunger' },
  'stuck-failing': { of: 'villager', about: 'reach for an apple' },
  'dangling-entity': { of: 'villager', key: 'food' },
  'not-a-number': { of: 'villager', key: 'wolfDistance' },
  flapping: { of: 'wolf', about: 'bolt ↔ stalk' },
  'observer-wrote': { of: 'villager', key: 'job' },
  error: { of: 'guard', about: 'Sensor "sight"' },
};

const ALL = Object.keys(BUGS) as Bug[];

const placesOf = (village: Village) => [...village.ai.agents].map((one) => bodyOf(one).position);

test('there is a bug for each kind of finding', () => {
  expect(ALL.toSorted()).toEqual(FINDING_KINDS.toSorted());
});

test.each(ALL)('the %s bug changes where people go', (bug) => {
  const [healthy, broken] = [createVillage(), createVillage({ bugs: [bug] })];
  run(healthy, 45);
  run(broken, 45);
  expect(placesOf(broken)).not.toEqual(placesOf(healthy));
});

describe.each([7, 1])('with seed %i', (seed) => {
  test.each(ALL)('the %s bug is found from the saved recording alone', async (bug) => {
    const village = createVillage({ seed, bugs: [bug] });
    const inspector = inspect(village.ai);
    run(village, 45);

    const findings = (await openRecording(await inspector.save())).findings();
    inspector.dispose();
    const { of, key, about = key } = EXPECTED[bug];
    const suspects = agentsOf(village, of).map(({ entity }) => entity);
    expect(findings[0]).toMatchObject({ kind: bug, key, about });
    expect(suspects).toContain(findings[0].entity);
  });
});

test('a bug can be planted and mended while the village runs', () => {
  const village = createVillage();
  const atTheWell = (): number =>
    agentsOf(village, 'guard').filter((guard) => {
      const { position, hamlet } = bodyOf(guard);
      return distance(position, hamlet.centre) < 3;
    }).length;
  run(village, 1);
  village.bugs.add('error');
  run(village, 1);
  village.bugs.clear();
  village.bugs.add('unset-place-read');
  runUntil(village, () => atTheWell() === 3);
  village.bugs.clear();
  run(village, 8);
  expect(atTheWell()).toBe(0);
});

test('the address can name bugs, and a wrong name is complained of', () => {
  const { bugs, complaints } = readSettings('?bug=Flapping,%20error&bug=flap');
  expect(bugs).toEqual(['flapping', 'error']);
  expect(complaints).toEqual([expect.stringMatching(/one of unset-place-read, .* not "flap"/)]);
});

import { afterAll, beforeAll, expect, test } from 'vitest';
import { Workshop } from './bench/harness/workshop.ts';
import { shipped, shippedSizes } from './bench/sizes.ts';

let workshop: Workshop;

beforeAll(async () => {
  workshop = await Workshop.open();
});
afterAll(() => workshop?.close());

test('the debugger adds nothing to a production build', async () => {
  expect((await shippedSizes(workshop)).debugger).toBe(0);
});

/** Words that only one planner has. */
const SIGNS = {
  behaviorTree: 'several roots',
  utilitySet: 'every option is vetoed',
  goap: 'searchesPerStep',
};

test.each(Object.keys(SIGNS))('a game that uses %s ships no other planner', async (name) => {
  const code = (await shipped(workshop, `export { AiSystem, ${name} } from 'boardsight';`)).join();
  const found = Object.entries(SIGNS).filter(([, sign]) => code.includes(sign));
  expect(found.map(([planner]) => planner)).toEqual([name]);
});

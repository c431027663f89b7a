import { beforeAll, expect, test } from 'vitest';
import { Workshop } from './bench/harness/workshop.ts';
import { shippedSizes, SIZE_LIMITS } from './bench/sizes.ts';

let sizes: typeof SIZE_LIMITS;

beforeAll(async () => {
  const workshop = await Workshop.open();
  sizes = await shippedSizes(workshop).finally(() => workshop.close());
}, 120_000);

test('boards alone add at most 4 kB to a game, gzipped', () => {
  expect(sizes['boards alone']).toBeLessThanOrEqual(SIZE_LIMITS['boards alone']);
});

test('the whole engine adds at most 18 kB', () => {
  expect(sizes['whole engine']).toBeLessThanOrEqual(SIZE_LIMITS['whole engine']);
});

test('the debugger adds nothing to a production build', () => {
  expect(sizes.debugger).toBe(0);
});

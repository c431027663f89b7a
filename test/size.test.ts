import { beforeAll, expect, test } from 'vitest';
import { Workshop } from './bench/harness/workshop.ts';
import { shippedSizes, type SIZE_LIMITS } from './bench/sizes.ts';

let sizes: typeof SIZE_LIMITS;

beforeAll(async () => {
  const workshop = await Workshop.open();
  sizes = await shippedSizes(workshop).finally(() => workshop.close());
}, 120_000);

test('the debugger adds nothing to a production build', () => {
  expect(sizes.debugger).toBe(0);
});

import { expect, it } from 'vitest';
import { run } from '../support/run.ts';

it('a steady step with every stock sensor and action makes no garbage for its agents', async () => {
  const command = 'node --single-threaded --import=tsx test/sensors/steady-world.ts';
  const printed = await run(command, process.cwd());
  const { agents, bytes } = JSON.parse(printed) as { agents: number; bytes: number };
  // The smallest object takes 12 bytes. What is left is code that runs too seldom to be optimised.
  expect(bytes).toBeLessThan(agents);
});

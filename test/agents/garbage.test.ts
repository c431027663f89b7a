import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

function measure(mode: string): { perTurn: number; collections: number } {
  const script = fileURLToPath(new URL('fixtures/steady-step.ts', import.meta.url));
  // Background compiling and sweeping move the heap's size, so both stay on the main thread.
  const flags = [
    '--expose-gc',
    '--single-threaded',
    '--min-semi-space-size=64',
    '--max-semi-space-size=64',
  ];
  const output = execFileSync(process.execPath, [...flags, '--import=tsx', script, mode]);
  return JSON.parse(output.toString());
}

// The smallest object takes 16 bytes, so half a byte is less than one object in 30 turns.
test.each(['everyone', 'round robin'])('a steady step makes no garbage under %s', (mode) => {
  const { perTurn, collections } = measure(mode);
  expect(collections).toBe(0);
  expect(perTurn).toBeLessThan(0.5);
});

test('the measure notices one small object a turn', () => {
  expect(measure('wasteful').perTurn).toBeGreaterThan(15);
});

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';

// It runs in a process of its own, since a test runner's wrappers change what the compiler inlines.
test.each(['everyone', 'round robin'])(
  'a tree that keeps aborting and restarting makes no garbage under %s',
  (mode) => {
    const script = fileURLToPath(new URL('steady-tree.ts', import.meta.url));
    const output = execFileSync(process.execPath, [
      '--single-threaded',
      '--import=tsx',
      script,
      mode,
    ]);
    expect(Number.parseFloat(output.toString())).toBeLessThan(0.5);
  },
);

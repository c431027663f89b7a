import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Workshop } from '../bench/harness/workshop.ts';

// Each script runs in a process of its own, since a test runner's wrappers change what V8 inlines.
// So does a bundler: it may turn a constant into a variable, whose numbers V8 then boxes.
const BUNDLES = {
  'as it is published': { topLevelVar: false, minify: 'dce-only' },
  'with `var` for `const`, as a dev server has it': { topLevelVar: true, minify: false },
  minified: { topLevelVar: true, minify: true },
} as const;

// The smallest object takes 16 bytes, so half a byte is less than one object in 30 turns.
const NONE = 0.5;

let workshop: Workshop;

beforeAll(async () => {
  workshop = await Workshop.open();
});
afterAll(() => workshop?.close());

describe.each(Object.entries(BUNDLES))('the built package, %s,', (_how, output) => {
  async function printedBy(script: string, mode = '', flags: string[] = []) {
    await build({
      ...workshop.config,
      build: {
        target: 'es2022',
        lib: { entry: join(import.meta.dirname, `${script}.ts`), formats: ['es'] },
        rolldownOptions: { external: /^node:/, output: { entryFileNames: 'main.mjs', ...output } },
      },
    });
    const bundle = join(workshop.folder, 'dist', 'main.mjs');
    // Background compiling and sweeping move the heap's size, so both stay on the main thread.
    const printed = execFileSync(process.execPath, ['--single-threaded', ...flags, bundle, mode]);
    return JSON.parse(printed.toString());
  }
  const step = (mode: string) => {
    const space = ['--min-semi-space-size=64', '--max-semi-space-size=64'];
    return printedBy('steady-step', mode, ['--expose-gc', ...space]);
  };

  test.each(['everyone', 'round robin'])('makes no garbage in a step under %s', async (mode) => {
    const { perTurn, collections } = await step(mode);
    expect(collections).toBe(0);
    expect(perTurn).toBeLessThan(NONE);
  });

  test('is measured closely enough to notice one small object a turn', async () => {
    expect((await step('wasteful')).perTurn).toBeGreaterThan(15);
  });

  test.each(['everyone', 'round robin'])(
    'makes none in a tree that keeps aborting and restarting under %s',
    async (mode) => expect(await printedBy('steady-tree', mode)).toBeLessThan(NONE),
  );

  test.each(['utility', 'plain utility', 'deep utility', 'goap'])(
    'makes none in %s',
    async (name) => {
      expect(await printedBy('steady-deciders', name)).toBeLessThan(NONE);
    },
  );

  test('makes none for its agents with every stock sensor and action', async () => {
    const { agents, bytes } = await printedBy('steady-world');
    // What is left is code that runs too seldom to be optimised.
    expect(bytes).toBeLessThan(agents);
  });

  test('makes none for an agent while recording, once the ring is full', async () => {
    // One object for each of 2,000 agents would be at least 24,000 bytes.
    expect(await printedBy('steady-recording')).toBeLessThan(1000);
  });
});

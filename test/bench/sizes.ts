import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Rolldown } from 'vite';
import type { Workshop } from './harness/workshop.ts';

/** In bytes, minified and gzipped. */
export const SIZE_LIMITS = { 'boards alone': 4000, 'whole engine': 18_000, debugger: 0 };

const GAME = `import { AiSystem } from 'boardsight';
export const ai = new AiSystem();`;

const DEBUGGING = `if (import.meta.env.DEV) {
  const { inspect } = await import('boardsight/debug');
  const { createOverlay } = await import('boardsight/overlay');
  const { mountPanel } = await import('boardsight/panel');
  createOverlay(inspect(ai), { canvas, project });
  mountPanel(inspect(ai), document.body);
}`;

/** The files of a game's production build. */
export async function shipped(
  workshop: Workshop,
  source: string,
): Promise<(string | Uint8Array)[]> {
  const input = join(workshop.folder, 'game.js');
  await writeFile(input, source);
  const { output } = (await build({
    ...workshop.config,
    // Vite takes this from NODE_ENV, which a test runner has set.
    define: { 'import.meta.env.DEV': 'false' },
    build: { write: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return output.map((file) => (file.type === 'chunk' ? file.code : file.source));
}

async function sizeOf(workshop: Workshop, source: string): Promise<number> {
  const files = await shipped(workshop, source);
  return files.reduce((sum, file) => sum + gzipSync(file, { level: 9 }).length, 0);
}

/** What each part adds to a game's production build, with its dependencies. */
export async function shippedSizes(workshop: Workshop): Promise<typeof SIZE_LIMITS> {
  const boards = `export { Blackboard, defineLayout, symbol } from 'boardsight';`;
  return {
    'boards alone': await sizeOf(workshop, boards),
    'whole engine': await sizeOf(workshop, `export * from 'boardsight';`),
    debugger: (await sizeOf(workshop, GAME + DEBUGGING)) - (await sizeOf(workshop, GAME)),
  };
}

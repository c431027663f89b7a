import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build, preview, type InlineConfig } from 'vite';
import { checkout } from './checkout.ts';
import type { Served } from './serve.ts';

/**
 * Serves a build of a folder's pages. They load quickly, and have no socket to a dev server, which
 * would keep them out of the back-forward cache.
 */
export async function serveBuilt(folder: string): Promise<Served> {
  const root = resolve(checkout, folder);
  const outDir = await mkdtemp(join(tmpdir(), 'boardsight-built-'));
  const pages = (await readdir(root)).filter((name) => name.endsWith('.html'));
  const config: InlineConfig = {
    configFile: join(checkout, 'vite.config.ts'),
    root,
    logLevel: 'error',
    build: { outDir, rolldownOptions: { input: pages.map((name) => join(root, name)) } },
    preview: { host: '127.0.0.1', port: 0 },
  };
  await build(config);
  const server = await preview(config);
  return {
    url: server.resolvedUrls!.local[0],
    async close() {
      await server.close();
      await rm(outDir, { recursive: true, force: true });
    },
  };
}

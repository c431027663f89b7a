import { mkdtemp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { createServer } from 'vite';
import { checkout } from './checkout.ts';

export interface Served {
  /** Ends in a slash. */
  readonly url: string;
  close(this: void): Promise<void>;
}

/** Serves a folder of the checkout on a free loopback port, with `boardsight` as its source. */
export async function serve(root: string, alias: Record<string, string> = {}): Promise<Served> {
  // Servers that share a cache of bundled dependencies invalidate each other's pages.
  const cacheDir = await mkdtemp(join(checkout, 'node_modules', '.vite-test-'));
  const server = await createServer({
    configFile: join(checkout, 'vite.config.ts'),
    root: resolve(checkout, root),
    cacheDir,
    resolve: { alias },
    logLevel: 'warn',
    server: { host: '127.0.0.1', port: 0, hmr: false, watch: null },
  });
  await server.listen();
  return {
    url: server.resolvedUrls!.local[0],
    async close() {
      await server.close();
      await rm(cacheDir, { recursive: true, force: true });
    },
  };
}

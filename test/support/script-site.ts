import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { checkout } from './checkout.ts';
import { run } from './run.ts';
import type { Served } from './serve.ts';

const STRICT_POLICY =
  "default-src 'none'; script-src 'self'; img-src 'self'; require-trusted-types-for 'script'";

/** Serves the script-tag fixture and fresh builds as plain files, under a strict CSP with `?csp`. */
export async function serveScriptSite(): Promise<Served & { readonly folder: string }> {
  const folder = await mkdtemp(join(tmpdir(), 'boardsight-site-'));
  await cp(join(checkout, 'test/browser/fixtures/script-tag'), folder, { recursive: true });
  for (const mode of ['script', 'modules']) {
    await run(`npx vite build --mode ${mode} --outDir "${join(folder, 'dist', mode)}"`, checkout);
  }
  const serveFile = sirv(folder);
  const server = createServer((request, response) => {
    if (request.url?.endsWith('?csp')) response.setHeader('Content-Security-Policy', STRICT_POLICY);
    serveFile(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    folder,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer, preview, type ViteDevServer } from 'vite';
import packageJson from '../../package.json' with { type: 'json' };
import { checkout } from '../support/checkout.ts';
import { run } from '../support/run.ts';
import { saveEdit } from '../support/save-edit.ts';
import type { Served } from '../support/serve.ts';

const LOOPBACK = { host: '127.0.0.1', port: 0 };

/** A copy of the gate game, with Boardsight's build in its `node_modules` as npm leaves it. */
export class GateProject {
  readonly #root: string;
  #devServer: ViteDevServer | undefined;

  static async create(): Promise<GateProject> {
    const root = await realpath(await mkdtemp(join(tmpdir(), 'boardsight-gate-')));
    await cp(join(checkout, 'test/browser/fixtures/why'), root, { recursive: true });
    await writeFile(join(root, 'package.json'), '{ "type": "module" }');
    const installed = join(root, 'node_modules/boardsight');
    await mkdir(installed, { recursive: true });
    await cp(join(checkout, 'package.json'), join(installed, 'package.json'));
    await run(`npx vite build --mode library --outDir "${installed}/dist/library"`, checkout);
    for (const name of Object.keys(packageJson.dependencies)) {
      await symlink(
        join(checkout, 'node_modules', name),
        join(root, 'node_modules', name),
        'junction',
      );
    }
    return new GateProject(root);
  }

  private constructor(root: string) {
    this.#root = root;
  }

  async serveDev(): Promise<Served> {
    const server = await createServer({
      configFile: false,
      root: this.#root,
      logLevel: 'error',
      server: { ...LOOPBACK, watch: null },
    });
    this.#devServer = server;
    await server.listen();
    return { url: server.resolvedUrls!.local[0], close: () => server.close() };
  }

  async serveBuilt(sourcemap: boolean): Promise<Served> {
    await run(`npx vite build "${this.#root}" ${sourcemap ? '--sourcemap' : ''}`, checkout);
    const server = await preview({ configFile: false, root: this.#root, preview: LOOPBACK });
    return { url: server.resolvedUrls!.local[0], close: () => server.close() };
  }

  /** The line that ends in this comment: as `guard.ts:29`, and its text. */
  async lineOf(file: string, comment: string): Promise<{ label: string; text: string }> {
    const lines = (await readFile(join(this.#root, file), 'utf8')).split('\n');
    const index = lines.findIndex((line) => line.endsWith(`// ${comment}`));
    return { label: `${file}:${index + 1}`, text: lines[index] };
  }

  async prepend(file: string, text: string): Promise<void> {
    const path = join(this.#root, file);
    await saveEdit(this.#devServer!, path, text + (await readFile(path, 'utf8')));
  }

  remove(): Promise<void> {
    return rm(this.#root, { recursive: true, force: true });
  }
}

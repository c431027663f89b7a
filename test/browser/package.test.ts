import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import manifest from '../../manifest.json' with { type: 'json' };
import packageJson from '../../package.json' with { type: 'json' };
import { checkout } from '../support/checkout.ts';
import { startOpen } from '../support/cli.ts';
import { launchWithExtension, openPanel } from '../support/devtools.ts';
import { PATIENCE } from '../support/patience.ts';
import { run } from '../support/run.ts';
import { recordSampleGame } from '../support/sample-game.ts';
import { samplesIn } from '../support/samples.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openTab } from './tab.ts';

const INSTALL = 'npm install --prefer-offline --no-audit --no-fund';
const PAGE =
  '<!doctype html><link rel="icon" href="data:,"><canvas width="640" height="400"></canvas>' +
  '<script type="module" src="/main.ts"></script>';

let folder: string;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'boardsight-package-'));
});
afterAll(() => rm(folder, { recursive: true, force: true }));

async function newProject(name: string, files: Record<string, string>): Promise<string> {
  const project = join(folder, name);
  await mkdir(project);
  const all = { 'package.json': '{ "private": true, "type": "module" }', ...files };
  for (const [file, text] of Object.entries(all)) await writeFile(join(project, file), text);
  return project;
}

/** Steps a system from one entry, and reads it back through another, in plain Node. */
const NODE_GAME = `
  import { AiSystem, defineLayout } from 'boardsight';
  import { record } from 'boardsight/debug';
  import { createOverlay } from 'boardsight/overlay';
  import { mountPanel } from 'boardsight/panel';
  const layout = defineLayout({ gold: 'int' });
  const ai = new AiSystem();
  const history = record(ai);
  ai.add(1, { name: 'miner', layout }).board.setInt(layout.keys.gold, 7);
  ai.step(1);
  console.log(String(history.valueAt(1, 'gold', ai.tick)), typeof createOverlay, typeof mountPanel);
`;

/** A component's module as a server renders it: every entry is imported, and nothing is disposed. */
const SERVER_RENDERED = `
  import { AiSystem, defineLayout } from 'boardsight';
  import { inspect } from 'boardsight/debug';
  import 'boardsight/overlay';
  import 'boardsight/panel';
  const layout = defineLayout({ gold: 'int' });
  const ai = new AiSystem();
  inspect(ai);
  ai.add(1, { name: 'miner', layout }).board.setInt(layout.keys.gold, 7);
  ai.step(1);
  process.once('beforeExit', () => console.log('idle at tick', ai.tick));
`;

describe('the packed package, in an empty Vite project', () => {
  let tarball: string;
  let project: string;

  beforeAll(async () => {
    await run(`npm pack --pack-destination "${folder}"`, checkout);
    tarball = join(folder, `boardsight-${packageJson.version}.tgz`);
    project = await newProject('packed', {
      'index.html': PAGE,
      'main.ts': samplesIn('README.md')[0].code,
      'node-game.js': NODE_GAME,
      'server.js': SERVER_RENDERED,
    });
    await run(`${INSTALL} "${tarball}" "vite@${packageJson.devDependencies.vite}"`, project);
  });

  /** Everything in the project's production build of one module. */
  async function productionBuild(module: string): Promise<string> {
    const root = await mkdtemp(join(project, 'build-'));
    await writeFile(join(root, 'index.html'), PAGE);
    await writeFile(join(root, 'main.ts'), module);
    await run(`npx vite build "${root}" --minify false`, project);
    const assets = join(root, 'dist', 'assets');
    const files = await readdir(assets);
    return (await Promise.all(files.map((file) => readFile(join(assets, file), 'utf8')))).join('');
  }

  /** Vite marks where each piece of an unminified build came from. */
  const DEBUGGER = /boardsightKnock|valibot|preact|createOverlay|#region \S*(recorder|history)\//;

  test('passes publint', async () => {
    expect(await run(`npx publint run "${tarball}" --strict`, checkout)).toContain('All good');
  });

  test('has entries that load in Node and share one engine', async () => {
    expect(await run('node node-game.js', project)).toBe('7 function function\n');
  });

  test('can be imported and inspected during server-side rendering, and lets the process end', async () => {
    expect(await run('node server.js', project)).toBe('idle at tick 1\n');

    await writeFile(join(project, 'ssr.config.js'), 'export default { ssr: { noExternal: true } }');
    await run('npx vite build --ssr server.js --config ssr.config.js --outDir ssr', project);
    expect(await run('node ssr/server.js', project)).toBe('idle at tick 1\n');
  });

  test('ships the builds for a page with no bundler', async () => {
    const filesOf = (build: string): Promise<string[]> =>
      readdir(join(project, 'node_modules/boardsight/dist', build));

    expect(await filesOf('script')).toContain('boardsight.js');
    expect(await filesOf('modules')).toEqual(
      await filesOf('library').then((files) => files.filter((file) => file !== 'types')),
    );
  });

  test.each(['bundler', 'nodenext'])('has types that resolve under "%s"', async (resolution) => {
    await writeFile(join(project, 'entries.ts'), NODE_GAME);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: resolution === 'bundler' ? 'esnext' : 'nodenext',
      types: ['vite/client'],
    };
    const config = { compilerOptions, files: ['main.ts', 'entries.ts'] };
    const path = join(project, `tsconfig.${resolution}.json`);
    await writeFile(path, JSON.stringify(config));

    expect(await run(`npx tsc -p "${path}"`, checkout)).toBe('');
  });

  test("runs the README's first example, seen by its overlay and the shipped extension", async () => {
    const vite = pathToFileURL(join(project, 'node_modules/vite/dist/node/index.js'));
    const { createServer }: typeof import('vite') = await import(vite.href);
    const server = await createServer({
      root: project,
      logLevel: 'warn',
      server: { host: '127.0.0.1', port: 0 },
    });
    onTestFinished(() => server.close());
    await server.listen();
    const extension = join(project, 'node_modules/boardsight/dist/extension');
    const { browser, close } = await launchWithExtension({ extension });
    onTestFinished(close);

    const page = await openTab(browser, server.resolvedUrls!.local[0]);
    const hasPaintedOverlay = async (): Promise<boolean | undefined> => {
      const overlay = await page.$('boardsight-overlay >>> canvas');
      return overlay?.evaluate((canvas) => {
        const image = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
        return image.data.some((byte) => byte > 0);
      });
    };
    await expect.poll(hasPaintedOverlay).toBe(true);

    const { panel } = await openPanel(page);
    const user = new ExtensionPanel(panel);
    await expect.poll(() => user.texts('[data-testid=agent-row]')).not.toEqual([]);
  });

  test("leaves all of the debugger out of that example's production build", async () => {
    const example = samplesIn('README.md')[0].code;
    const build = await productionBuild(example);

    expect(build).toContain('AiSystem');
    expect(DEBUGGER.exec(build)?.[0]).toBeUndefined();
    const forTesters = await productionBuild(example.replace('import.meta.env.DEV', 'true'));
    expect(DEBUGGER.test(forTesters)).toBe(true);
  });

  test('leaves out the parts of the engine that a game does not import', async () => {
    const build = await productionBuild(`
      import { Blackboard, defineLayout } from 'boardsight';
      console.log(new Blackboard(defineLayout({ gold: 'int' })));
    `);

    expect(build).toContain('setInt');
    expect(/(class|const|var|function) (AiSystem|SensorSet|perception)\b/.exec(build)?.[0]).toBe(
      undefined,
    );
  });

  test('has a bin that reads a recording, finds the extension and serves the panel', async () => {
    await writeFile(join(project, 'sample.boardsight'), await recordSampleGame().save());
    const boardsight = (line: string) => run(`npx --no -- boardsight ${line}`, project);

    expect(await boardsight('--version')).toBe(`${packageJson.version}\n`);
    expect(await boardsight('export sample.boardsight -f csv')).toContain('Ilse,stance,symbol');
    const { manifest: path } = JSON.parse(await boardsight('extension --json'));
    expect(JSON.parse(await readFile(path, 'utf8')).name).toBe(manifest.name);

    const server = await startOpen(
      join(project, 'node_modules/boardsight', packageJson.bin.boardsight),
    );
    expect(await (await fetch(server.panel)).text()).toContain('<title>Boardsight</title>');
    const dialler = `
      import { AiSystem } from 'boardsight';
      import { inspect } from 'boardsight/debug';
      inspect(new AiSystem()).dial('${server.dial[0]}');
    `;
    await writeFile(join(project, 'dialler.js'), dialler);
    await run('node dialler.js', project);
    await expect.poll(server.log).toContain('dialled in');
  });

  test('ships an extension that asks for nothing and exposes only its bridge', async () => {
    const path = join(project, 'node_modules/boardsight/dist/extension/manifest.json');
    const shipped = JSON.parse(await readFile(path, 'utf8')) as typeof manifest;

    expect(shipped.version).toBe(packageJson.version);
    expect(Object.keys(shipped).join()).not.toMatch(/permissions|background|content_scripts/);
    expect(shipped.web_accessible_resources.flatMap(({ resources }) => resources)).toEqual([
      'devtools/extension/bridge.html',
    ]);
  });
});

test(
  'the package installs from a git URL, building itself',
  async () => {
    // A repository of the working tree, so that the test sees changes that are not yet committed.
    const repository = join(folder, 'repository');
    const isSource = (path: string): boolean =>
      !['.git', '.cache', 'node_modules', 'dist'].includes(relative(checkout, path));
    await cp(checkout, repository, { recursive: true, filter: isSource });
    const git = 'git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false';
    await run(`git init -q && git add -A && ${git} commit -qm test`, repository);

    const project = await newProject('from-git', { 'node-game.js': NODE_GAME });
    await run(`${INSTALL} "git+${pathToFileURL(repository).href}"`, project);

    expect(await run('node node-game.js', project)).toBe('7 function function\n');
    expect(await readdir(join(project, 'node_modules/boardsight/dist/extension'))).toContain(
      'manifest.json',
    );
  },
  10 * PATIENCE,
);

test('the lock file names no registry', async () => {
  const lock = await readFile(join(checkout, 'package-lock.json'), 'utf8');

  expect(lock.match(/"resolved": .*/g)).toBeNull();
});

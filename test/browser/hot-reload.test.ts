import { cp, mkdtemp, readFile, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { createServer, type ViteDevServer } from 'vite';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { checkout } from '../support/checkout.ts';
import { saveEdit } from '../support/save-edit.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { newTab } from './tab.ts';

// The tests edit one copy of the village, in order, under one page that must never reload.

let copy: string;
let server: ViteDevServer;
let browser: Browser;
let page: Page;
let elements: number[];
const errors: string[] = [];

/** Code for the page goes as text, which keeps its `import()` from the test runner. */
const inPage = (code: string): Promise<unknown> => page.evaluate(code);
const until = (code: string): Promise<unknown> => page.waitForFunction(code, { polling: 50 });
const keyNames = (): Promise<unknown> => inPage('Object.keys(ilse.board.layout.keys)');
const countElements = (): Promise<number[]> =>
  Promise.all(['main *', '#dock *'].map(async (all) => (await page.$$(all)).length));

async function edit(file: string, from: string, to: string): Promise<void> {
  const path = join(copy, 'village/kinds', file);
  const source = await readFile(path, 'utf8');
  expect(source).toContain(from);
  await saveEdit(server, path, source.replace(from, to));
}

beforeAll(async () => {
  copy = await realpath(await mkdtemp(join(tmpdir(), 'boardsight-village-')));
  await cp(join(checkout, 'demo'), copy, { recursive: true });
  await symlink(join(checkout, 'node_modules'), join(copy, 'node_modules'), 'junction');
  server = await createServer({
    configFile: join(checkout, 'vite.config.ts'),
    root: copy,
    cacheDir: join(copy, '.vite'),
    logLevel: 'silent',
    server: {
      host: '127.0.0.1',
      port: 0,
      fs: { allow: [copy, checkout] },
      watch: null,
    },
  });
  await server.listen();
  browser = await launchBrowser();
  page = await newTab(browser);
  page.on('pageerror', (error) => errors.push(String(error)));
  // With no wolf among them, nothing interrupts the two agents.
  await page.goto(`${server.resolvedUrls!.local[0]}?population=2`);
  await until('window.village?.ai.tick > 10');

  await inPage(`(async () => {
    const source = (path) => import(${JSON.stringify(`/@fs/${checkout}runtime/`)}.replace('//', '/') + path);
    const { inspect, record } = await source('debug.ts');
    window.declarations = (await source('index.ts')).declarations;
    window.past = record(village.ai);
    window.ilse = village.ai.agentOf(1);
    window.guard = village.ai.agentOf(2);
    window.read = ({ board }, name) => board.layout.find(name) && board.get(board.layout.key(name));
    window.connections = 0;
    const inspector = inspect(village.ai);
    for (const method of ['open', 'connect']) {
      const original = inspector[method].bind(inspector);
      inspector[method] = (channel) => (connections++, original(channel));
    }
    village.step();
    window.noted = { tick: village.ai.tick, hunger: read(ilse, 'hunger') };
    window.first = {};
    for (const { kind } of [ilse, guard]) {
      const { layout, sensors, brain } = kind;
      for (const [part, it] of Object.entries({ kind, layout, sensors, brain })) {
        first[kind.name + ' ' + part] = new WeakRef(it);
      }
    }
    first.declaration = new WeakRef(declarations.actions.find(({ name }) => name === 'dance'));
  })()`);
  elements = await countElements();
});

/** No edit may reload the page, or bring a second overlay, panel or connection. */
async function expectNothingElseChanged(): Promise<void> {
  expect(await inPage('window.connections')).toBe(0);
  expect(await countElements()).toEqual(elements);
  expect(errors).toEqual([]);
}

afterEach(expectNothingElseChanged);

afterAll(async () => {
  await browser?.close();
  await server?.close();
  await rm(copy, { recursive: true, force: true });
});

test('an edited sensor writes its new answer', async () => {
  await edit('villager/sensors.ts', 'hundredths / 100', '0.125');
  await expect.poll(() => inPage(`read(ilse, 'hunger')`)).toBe(0.125);
});

test('an edited action replaces the running one, which is aborted between steps', async () => {
  await inPage(`ilse.board.set(ilse.board.layout.key('merry'), true)`);
  await until(`ilse.doing === 'dance'`);
  await edit('villager/dance.ts', "name: 'dance'", "name: 'jig'");
  await until(`ilse.doing === 'jig'`);
  const events = await inPage(`[...past.latest().events(past.latest().agents[0].serial)]
    .filter(({ action }) => action === 'dance' || action === 'jig')
    .reverse()`);
  const [, ended, started] = events as { tick: number }[];
  expect(events).toMatchObject([
    { type: 'action-started', action: 'dance' },
    { type: 'action-ended', action: 'dance', outcome: 'aborted' },
    { type: 'action-started', action: 'jig' },
  ]);
  expect(started.tick).toBe(ended.tick + 1);
});

test('an edited layout carries values and observers over by name and type', async () => {
  await edit(
    'guard/layout.ts',
    "target: 'entity',",
    "rank: 'int', medals: 'int', target: 'entity',",
  );
  await until(`guard.board.layout.find('rank')`);
  await inPage(`{
    const { board } = guard;
    window.told = [];
    for (const name of ['rank', 'medals']) {
      board.set(board.layout.key(name), 3);
      board.addObserver(board.layout.key(name), (_, key) => told.push(key.name));
    }
  }`);
  await edit('guard/layout.ts', "rank: 'int', medals: 'int',", "medals: 'float', rank: 'int',");
  await until(`guard.board.layout.key('medals').type === 'float'`);
  expect(await inPage(`read(guard, 'rank')`)).toBe(3);
  expect(await inPage(`read(guard, 'medals')`)).toBeUndefined();
  await inPage(`for (const name of ['rank', 'medals']) {
    guard.board.set(guard.board.layout.key(name), 4);
  }`);
  expect(await inPage('told')).toEqual(['rank']);

  const panel = new ExtensionPanel(page.mainFrame());
  await panel.select('guard-1');
  await panel.waitFor('[data-testid=key-row][data-key=rank]');
});

test('a declared key comes and goes with its line, and a loser takes over', async () => {
  const home = "declarations.declareKey('home', 'vector3', import.meta);";
  const before = await inPage(`read(ilse, 'home')`);
  await edit('villager/sleep.ts', home, "declarations.declareKey('dream', 'symbol', import.meta);");
  await until(`ilse.board.layout.find('dream')`);
  const origin = `declarations.keys.find(({ name }) => name === 'home').origin.url`;
  expect(await inPage(origin)).toContain('flee.ts');
  expect(await inPage(`read(ilse, 'home')`)).toEqual(before);
  await edit('villager/sleep.ts', "'dream', 'symbol'", "'home', 'vector3'");
  await until(`!ilse.board.layout.find('dream')`);
});

test('a module that is no longer imported, or only evicts itself, loses its keys', async () => {
  const declares = "declarations.declareKey('wish', 'bool', import.meta);";
  const imports = "import './stroll.ts';";
  const wish = join(copy, 'village/kinds/villager/wish.ts');
  await writeFile(wish, `import { declarations } from 'boardsight';\n${declares}`);
  await edit('villager/villager.ts', imports, `${imports} import './wish.ts';`);
  await expect.poll(keyNames).toContain('wish');
  await edit('villager/wish.ts', declares, 'declarations.evict(import.meta);');
  await expect.poll(keyNames).not.toContain('wish');
  await edit('villager/wish.ts', 'declarations.evict(import.meta);', declares);
  await expect.poll(keyNames).toContain('wish');
  await edit('villager/villager.ts', " import './wish.ts';", '');
  await expect.poll(keyNames).not.toContain('wish');
});

test('a mistake leaves the old code running until it is put right', async () => {
  const said: string[] = [];
  page.on('console', (message) => said.push(message.text()));
  await edit('villager/farm.ts', "layout.key('furrow'", "layout.key('furow'");
  await expect.poll(() => [...said, ...errors].join()).toContain('"furow"');
  errors.length = 0;
  await until(`village.ai.tick > ${Number(await inPage('village.ai.tick')) + 10}`);
  expect(await inPage('ilse.doing')).toBe('jig');

  await inPage('window.stale = new WeakRef(ilse.kind)');
  await edit('villager/farm.ts', "layout.key('furow'", "layout.key('furrow'");
  await until('ilse.kind !== stale.deref()');
});

test('newcomers get the new code too', async () => {
  await inPage('village.setPopulation(4)');
  await expect.poll(() => inPage(`read(village.ai.agentOf(4), 'hunger')`)).toBe(0.125);
});

test('the history from before the edits stays readable', async () => {
  const { hunger } = (await inPage('noted')) as { hunger: number };
  expect(hunger).not.toBe(0.125);
  expect(await inPage(`past.valueAt(1, 'hunger', noted.tick)`)).toBe(hunger);
  expect(await inPage(`past.valueAt(1, 'hunger', village.ai.tick)`)).toBe(0.125);
});

test('the old kinds, layouts, sensors, actions and declarations are collected', async () => {
  const session = await page.createCDPSession();
  const survivors = async (): Promise<unknown> => {
    await session.send('HeapProfiler.collectGarbage');
    return inPage('Object.keys(first).filter((name) => first[name].deref())');
  };
  await expect.poll(survivors).toEqual([]);
});

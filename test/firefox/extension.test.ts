import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { checkout } from '../support/checkout.ts';
import { PATIENCE } from '../support/patience.ts';
import { run } from '../support/run.ts';
import { serveScriptSite } from '../support/script-site.ts';
import { serve, type Served } from '../support/serve.ts';
import { Firefox } from './firefox.ts';

/** Fetched when it runs: as a dev dependency it would slow down each install from git. */
const WEB_EXT = 'npx --yes web-ext@10.9.0';
const ENTER = '\uE007';
const BACKSPACE = '\uE003';

let folder: string;
let zip: string;
let server: Served;
let firefox: Firefox;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'boardsight-zip-'));
  await run(`npm run build:extension -- --outDir "${join(folder, 'extension')}"`, checkout);
  zip = join(folder, 'extension.zip');
  server = await serve('test/browser/fixtures/places');
  firefox = await Firefox.launch(zip);
});
afterAll(async () => {
  await Promise.all([firefox?.close(), server?.close()]);
  await rm(folder, { recursive: true, force: true });
});

const valueOf = (key: string): string => `[data-key=${key}] [data-testid=value]`;
const textOf = (selector: string): Promise<string | null> =>
  firefox.inPanel(`root.querySelector(${JSON.stringify(selector)})?.textContent`);
const connection = (): Promise<string | null> => textOf('[data-testid=connection]');

async function showAda(url: string): Promise<void> {
  await firefox.goTo(url);
  await firefox.openPanel();
  await firefox.click('[data-testid=agent-row][data-name=Ada]');
  await expect.poll(() => textOf(valueOf('gold'))).toBe('100');
}

async function editGold(text: string): Promise<void> {
  await firefox.click(valueOf('gold'));
  // Marionette puts the caret after the old value.
  await firefox.type('[data-testid=editor]', BACKSPACE.repeat('100'.length) + text + ENTER);
  await expect.poll(() => textOf(valueOf('gold'))).toBe(text);
}

test('the panel sees writes, edits a key, and follows a reload', async () => {
  await showAda(`${server.url}games.html?Ada=100`);
  const steps = Number(await textOf(valueOf('steps')));
  await expect.poll(async () => Number(await textOf(valueOf('steps')))).toBeGreaterThan(steps);

  await editGold('7');
  expect(await firefox.inPage('window.stateOf("Ada").gold')).toBe(7);

  await firefox.reload();
  await expect.poll(() => textOf(valueOf('gold'))).toBe('100');
  expect(await connection()).toBe('Live');
});

test('closing DevTools resumes a game that the panel paused', async () => {
  await showAda(`${server.url}games.html?Ada=100`);
  await firefox.click('[data-testid=pause]');
  await expect.poll(() => firefox.inPage('window.stateOf("Ada").held')).toBe(true);

  await firefox.closeDevTools();
  await expect.poll(() => firefox.inPage('window.stateOf("Ada").held')).toBe(false);
});

test("the panel reaches a game two sandboxed frames deep in a portal's page", async () => {
  const portal = (base: string, inner: string): string =>
    `${base}portal.html?embed=${encodeURIComponent(inner)}`;
  const elsewhere = server.url.replace('127.0.0.1', 'localhost');
  await showAda(portal(server.url, portal(server.url, `${elsewhere}games.html?Ada=100`)));

  await editGold('7');
  expect(await textOf('[data-testid=game-picker]')).toContain(new URL(elsewhere).origin);
});

test('the panel edits a game in a worker, and sees it terminated', async () => {
  await showAda(`${server.url}worker.html`);
  await editGold('7');
  expect(await firefox.inPage('window.ask("state")')).toMatchObject({ gold: 7 });

  await firefox.inPage('window.worker.terminate()');
  await expect.poll(connection).toBe('Ended');
});

test('under a strict policy both the extension and mountPanel work', async () => {
  const site = await serveScriptSite();
  onTestFinished(site.close);
  await showAda(`${site.url}script.html?csp`);

  await editGold('8');
  expect(await firefox.inPage('window.gold()')).toBe(8);
  const inPage = "document.querySelector('boardsight-panel').shadowRoot.textContent";
  await expect.poll(() => firefox.inPage(inPage)).toContain('Ada');
});

test(
  'the zip for the stores passes web-ext lint',
  async () => {
    const report: unknown = JSON.parse(await run(`${WEB_EXT} lint -s "${zip}" -o json`, folder));

    // The one warning is for Preact's `dangerouslySetInnerHTML`, which the panel does not use.
    expect(report).toMatchObject({ errors: [], warnings: [{ code: 'UNSAFE_VAR_ASSIGNMENT' }] });
  },
  10 * PATIENCE,
);

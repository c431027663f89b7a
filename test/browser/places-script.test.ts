import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Frame } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchWithExtension, type ExtendedBrowser } from '../support/devtools.ts';
import { serveScriptSite } from '../support/script-site.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { devToolsPanel, expectGold, gamesIn, marksAgent } from './places-tab.ts';
import { openTab } from './tab.ts';

let site: Awaited<ReturnType<typeof serveScriptSite>>;
let extended: ExtendedBrowser;

beforeAll(async () => {
  site = await serveScriptSite();
  extended = await launchWithExtension();
});
afterAll(() => Promise.all([extended?.close(), site?.close()]));

async function expectWorksInPage(frame: Frame): Promise<void> {
  const panel = new ExtensionPanel(frame);
  await expectGold(panel, 'Ada', 100);
  await panel.edit('gold', '7');
  await expect.poll(() => frame.evaluate('gold()')).toBe(7);
  await expect.poll(() => marksAgent(frame)).toBe(true);
  // The page names no character set.
  expect(await gamesIn(panel)).toEqual([expect.stringMatching(/^vault · /)]);
}

test.each(['script', 'modules'])(
  'the %s build serves a panel, the overlay and the extension, under a strict policy',
  async (build) => {
    const page = await openTab(extended.browser, `${site.url}${build}.html?csp`);
    await expectWorksInPage(page.mainFrame());

    const panel = await devToolsPanel(page);
    await expectGold(panel, 'Ada', 7);
    await panel.edit('gold', '8');
    await expect.poll(() => page.evaluate('gold()')).toBe(8);
    // The policy refuses the panel the game's scripts, so it shows no source lines. Nothing else is.
    const breaches = (await page.evaluate('breaches')) as string[];
    expect(breaches.filter((directive) => directive !== 'connect-src')).toEqual([]);
  },
);

test('the classic script runs in a page that is opened as a file', async () => {
  const url = pathToFileURL(join(site.folder, 'script.html')).href;
  const page = await openTab(extended.browser, url);

  await expectWorksInPage(page.mainFrame());
  expect(await page.evaluate('location.protocol')).toBe('file:');
});

test('the panel and the overlay work in a sandboxed frame that has no origin', async () => {
  const page = await openTab(extended.browser, `${site.url}sandbox.html`);
  const frame = await page.waitForFrame(`${site.url}script.html`);

  await expectWorksInPage(frame);
  expect(await frame.evaluate('origin')).toBe('null');
});

test('a classic worker takes the script with importScripts', async () => {
  const page = await openTab(extended.browser, `${site.url}script.html`);
  const source = `
    importScripts('${site.url}dist/script/boardsight.js');
    Boardsight.inspect(new Boardsight.AiSystem(), { name: 'in a worker' }).connect(self);
  `;
  const address = `URL.createObjectURL(new Blob([${JSON.stringify(source)}]))`;
  await page.evaluate(`void Boardsight.inspectWorker(new Worker(${address}))`);

  const panel = await devToolsPanel(page);
  await expect.poll(() => gamesIn(panel)).toContainEqual(expect.stringMatching(/^in a worker/));
});

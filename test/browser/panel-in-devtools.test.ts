import type { Frame, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import {
  launchWithExtension,
  openPanel,
  showTab,
  type ExtendedBrowser,
} from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/panel/main.ts';
import { newTab } from './tab.ts';

let extended: ExtendedBrowser;
let server: Served;
let page: Page;
let devtools: Page;
let panel: Frame;

beforeAll(async () => {
  [extended, server] = await Promise.all([
    launchWithExtension(),
    serve('test/browser/fixtures/panel'),
  ]);
  page = await newTab(extended.browser);
  await page.goto(`${server.url}?silent`);
  ({ devtools, panel } = await openPanel(page));
  await panel.waitForSelector('>>> [data-testid=tick]', { visible: true });
});
afterAll(() => Promise.all([extended?.close(), server?.close()]));

const gameTick = (): Promise<number> => page.evaluate(() => panelFixture.camp.ai.tick);
const shownTick = (): Promise<number> =>
  panel.$eval('>>> [data-testid=tick]', (tick) => Number(tick.getAttribute('data-tick')));

test('DevTools takes no printable key from an input as a shortcut', async () => {
  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
  const search = (await panel.$('>>> .toolbar input'))!;
  await new ExtensionPanel(panel).click('.toolbar input');
  await devtools.keyboard.type(printable);
  expect(await search.evaluate((input) => (input as HTMLInputElement).value)).toBe(printable);
});

test('behind another tab of DevTools the panel rests, and then catches up', async () => {
  await showTab(devtools, 'console');
  await expect.poll(async () => (await gameTick()) - (await shownTick())).toBeGreaterThan(60);
  const tick = await gameTick();
  await showTab(devtools, 'chrome-extension://');
  await expect.poll(shownTick).toBeGreaterThanOrEqual(tick);
});

test('the panel takes the first click after another tab of DevTools was shown', async () => {
  const user = new ExtensionPanel(panel);
  for (const state of ['Paused', 'Live', 'Paused', 'Live']) {
    await showTab(devtools, 'console');
    await showTab(devtools, 'chrome-extension://');
    await user.click('[data-testid=pause]');
    await expect.poll(() => user.text('connection')).toBe(state);
  }
});

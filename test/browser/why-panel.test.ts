import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/why/main.ts';
import { openTab } from './tab.ts';

let browser: Browser;
let server: Served;
let page: Page;
let panel: ExtensionPanel;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serve('test/browser/fixtures/why')]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

beforeEach(async () => {
  page = await openTab(browser);
  await page.setViewport({ width: 1440, height: 580 });
  await page.goto(`${server.url}?panel`);
  panel = new ExtensionPanel(page.mainFrame());
  await panel.select('guard-1');
});

const id = (name: string): string => `[data-testid=${name}]`;
const steps = (): Promise<string[]> => panel.texts(`${id('why-step')} .what`);

test('a step moves the playhead, and the chain stays', async () => {
  await page.evaluate(() => (gate.wolfIsNear = true));
  const chain = [
    'chase started',
    'Action guard brain started chase',
    'patrol aborted',
    'guard brain aborted',
    'Observer has target was told that target changed',
    'target: null → wolf-2',
    'Sensor sight wrote target',
  ];
  await expect.poll(steps).toEqual(chain);
  await panel.click(`${id('replaced')} li:nth-child(4) .what`);
  await expect.poll(() => panel.cell('alert', 'value')).toBe('unset');
  expect(await panel.cell('target', 'value')).toContain('#311');
  expect(await steps()).toEqual(chain);

  await panel.click(id('further'));
  await expect.poll(() => panel.text('question')).toBe('Why did guard-1 start guard brain?');
});

test('captured stacks list each line of game code, and a click shows the code', async () => {
  await page.evaluate(() => gate.pay());
  await panel.click(id('tab-events'));
  await expect.poll(() => panel.text('event')).toContain('gold: 10 → 7');
  await panel.click(`${id('event')}[data-type=write] ${id('ask')}`);
  await expect.poll(steps).toEqual(['gold: 10 → 7', 'Game code wrote gold']);
  await panel.click(id('why-capture'));
  await panel.waitFor(`${id('why-capture')}[aria-pressed=true]`);
  // Two ways to the same lines.
  await page.evaluate(() => (gate.pay(), [0].forEach(() => gate.pay())));

  const rows = `${id('key-writer')}[data-captured=true]`;
  const row = expect.stringMatching(/^Game codemain\.ts:\d+2 writes, 2 changes$/);
  await expect.poll(() => panel.texts(rows)).toEqual([row, row]);
  await panel.click(`${rows}:last-child ${id('source')}`);
  await expect
    .poll(() => panel.texts(`${id('peek')} [aria-current=true]`))
    .toEqual([expect.stringMatching(/\/\/ tax$/)]);
  await page.keyboard.press('Escape');
  await expect.poll(() => panel.text('peek')).toBeUndefined();
});

test('a finding on three agents is one row, which leads to Why and can be muted', async () => {
  await page.evaluate(() => gate.spoil());
  await expect.poll(() => panel.text('findings-count')).toBe('1');
  await panel.click(id('tab-findings'));
  await expect.poll(() => panel.text('whose')).toBe('3 agents');
  await panel.click(`${id('finding')} > .what`);
  await panel.click(`${id('case')}[data-name=guard-3] ${id('ask')}`);
  await expect.poll(steps).toEqual(['alert: unset → NaN', 'Game code wrote alert']);
  await panel.waitFor(`${id('board')}[data-name=guard-3]`);

  await panel.click(id('tab-findings'));
  await panel.click(id('mute'));
  await expect.poll(() => panel.text('findings-count')).toBeUndefined();
  await panel.click(`${id('muted')} button`);
  await expect.poll(() => panel.text('findings-count')).toBe('1');
});

test('every tab fits on one row of a panel that is 550 px wide', async () => {
  await page.setViewport({ width: 550, height: 900 });
  await page.evaluate(() => gate.spoil());
  await panel.waitFor(id('findings-count'));
  await panel.waitFor('.in-rows');
  const boxes = await page.$$eval('>>> [role=tab]', (tabs) =>
    tabs.map((tab) => tab.getBoundingClientRect().toJSON()),
  );
  expect(new Set(boxes.map(({ top }) => top)).size).toBe(1);
  expect(boxes.at(-1).right).toBeLessThanOrEqual(550);
});

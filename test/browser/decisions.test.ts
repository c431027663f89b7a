import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/decisions/main.ts';
import { openTab } from './tab.ts';

let browser: Browser;
let server: Served;
let page: Page;
let panel: ExtensionPanel;

beforeAll(async () => {
  [browser, server] = await Promise.all([
    launchBrowser(),
    serve('test/browser/fixtures/decisions'),
  ]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

beforeEach(async () => {
  page = await openTab(browser);
  await page.setViewport({ width: 1440, height: 1000 });
  await page.goto(server.url);
  panel = new ExtensionPanel(page.mainFrame());
  await panel.select('guard');
  await panel.click(id('tab-decision'));
});

const id = (name: string): string => `[data-testid=${name}]`;
const running = (): Promise<string[]> => panel.texts('[data-running=true] > .pick');
const reasons = (): Promise<string[]> => panel.texts(id('reason'));

test('a tree shows its active path and a set inside it, now and at an earlier tick', async () => {
  expect((await panel.texts('[role=tab]')).slice(0, 2)).toEqual(['Why', 'Decision']);
  await expect.poll(running).toEqual(['leisure', 'eat']);
  expect(await panel.texts('[data-holds=false] .key-link')).toEqual([
    'foe has an entity',
    'watch.alarm is true',
  ]);
  await page.evaluate(() => (keep.facts.wolfX = 5));
  await expect.poll(running).toEqual(['chase']);
  expect(await panel.texts('section[data-running=false] h3')).toEqual([
    expect.stringContaining('leisureutility set in dutynot running'),
  ]);

  await panel.click(id('current'));
  await expect.poll(reasons).toEqual(['“foe has an entity” holds.']);

  await panel.click(id('tab-why'));
  await panel.click(`${id('why-step')}:last-child .what`);
  await panel.click(id('tab-decision'));
  await page.keyboard.press(',');
  await expect.poll(running).toEqual(['leisure', 'eat']);
});

test('why not leads from the condition to the sensor, the verdict and the source', async () => {
  await panel.click('[data-name=chase] .pick');
  await expect.poll(reasons).toEqual(['“foe has an entity” does not hold.']);
  await expect.poll(() => panel.text('trail')).toContain('sensor sight');
  await expect.poll(() => panel.text('sensed')).toContain('wolf is not seen: out of range');

  const lines = readFileSync(new URL('fixtures/decisions/keep.ts', import.meta.url), 'utf8').split(
    '\n',
  );
  const line = lines.findIndex((text) => text.includes('The first gate')) + 1;
  await expect
    .poll(() => panel.texts(`${id('node')}:nth-child(2) ${id('source')}`))
    .toEqual([`keep.ts:${line}`]);

  await panel.click(`${id('sensed')} button`);
  await expect.poll(() => panel.text('verdict')).toContain('It must come within 10');
});

test("a veto leads on to its key's chain, and the question is still there afterwards", async () => {
  await panel.select('cook');
  await panel.click('[data-name=hide] .pick');
  await expect.poll(reasons).toEqual(['Veto: fear was 0, which gives 0.']);
  await expect
    .poll(() => panel.texts(`${id('candidate')} .score`))
    .toEqual(['0.5', 'veto', 'veto', '0.3']);
  await panel.click(id('why-key'));
  await expect.poll(() => panel.text('question')).toBe('Why is cook’s fear 0?');
  await panel.click(id('tab-decision'));
  await expect.poll(reasons).toEqual(['Veto: fear was 0, which gives 0.']);
});

test('a plan shows its unmet needs, and then why the search failed', async () => {
  await panel.select('smith');
  await expect.poll(() => panel.texts(`${id('plan')} .pick`)).toEqual(['mine', 'forge']);
  expect(await panel.texts(`${id('plan')} [data-holds=false] .key-link`)).toEqual(['ore >= 1']);
  await page.evaluate(() => (keep.facts.hasPick = false));
  await expect
    .poll(reasons)
    .toEqual(['armed is unreachable, since no usable step brings about “hasPick is true”.']);
  await expect.poll(() => panel.text('trail')).toContain('by sensor tools');

  await page.focus(`>>> ${id('why-not')}`);
  await page.keyboard.type('buy');
  await expect.poll(reasons).toContain('Its cost was Infinity, which rules it out.');
});

test('docked at the right, the tabs can be maximised, and a search brings the list back', async () => {
  await page.setViewport({ width: 550, height: 800 });
  const height = (): Promise<number> =>
    page.$eval('>>> [role=tabpanel]', (pane) => pane.clientHeight);
  await expect.poll(height).toBeLessThan(250);
  await panel.click(id('maximise'));
  await expect.poll(height).toBeGreaterThan(600);
  await expect.poll(() => running()).toEqual(['leisure', 'eat']);
  await page.keyboard.press('f');
  await expect.poll(height).toBeLessThan(250);
  await page.keyboard.press('f');
  await expect.poll(height).toBeGreaterThan(600);
  await page.keyboard.type('/smi');
  await panel.waitFor(`${id('agent-row')}[data-name=smith]`);
});

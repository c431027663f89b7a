import type { Browser, KeyInput, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/panel/main.ts';
import { openTab } from './tab.ts';
import { TimelineDriver } from './timeline-driver.ts';

let browser: Browser;
let server: Served;
let page: Page;
let panel: ExtensionPanel;
let timeline: TimelineDriver;
/** The tick before the hundred that each test looks at. */
let start: number;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serve('test/browser/fixtures/panel')]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

beforeEach(async () => {
  page = await openTab(browser);
  await page.setViewport({ width: 1300, height: 800 });
  await page.goto(server.url);
  panel = new ExtensionPanel(page.mainFrame());
  timeline = new TimelineDriver(page.mainFrame());
  await panel.select('Ilse');
  start = await page.evaluate(() => {
    // Otherwise a slow machine would add ticks, and push these out of the sparkline.
    panelFixture.stopClock();
    const { ai } = panelFixture.camp;
    const board = ai.boardOf(2)!;
    const arrows = board.layout.key('arrows');
    const first = ai.tick;
    for (let tick = 1; tick <= 100; tick++) {
      ai.step(0.05);
      if (tick === 20) board.set(arrows, 0);
      if (tick === 40) board.clear(arrows);
      if (tick === 50) ai.note('wave 2');
      if (tick === 60) board.set(arrows, 9);
      if (tick === 70) ai.add(7, { name: 'late', layout: board.layout }, { name: 'Wren' });
    }
    return first;
  });
  await panel.click('[data-testid=pause]');
  await expect.poll(() => panel.text('connection')).toBe('Paused');
  await expect
    .poll(() => timeline.tick())
    .toBe(await page.evaluate(() => panelFixture.camp.ai.tick));
});

async function press(key: KeyInput, leadsTo: number): Promise<void> {
  await page.keyboard.press(key);
  await expect.poll(() => timeline.tick(), { message: key }).toBe(start + leadsTo);
}

test('dragging shows the past on the board, which says why it cannot be edited', async () => {
  await timeline.drag(start + 90, start + 30);
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('0');
  expect(await timeline.tick()).toBe(start + 30);
  expect(await panel.text('read-only')).toContain('The past cannot be edited');
  await panel.click('[data-key=arrows] [data-testid=value]');
  await panel.waitFor('[data-key=arrows].asked');
  await page.keyboard.press('Delete');
  expect(await panel.texts('[data-testid=editor]')).toEqual([]);

  await panel.click('[data-testid=go-live]');
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('9');
  expect(await panel.text('read-only')).toBeUndefined();
});

test('the keyboard steps by tick, by change, by event and by marker', async () => {
  await timeline.drag(start + 90, start + 80);
  await press('ArrowLeft', 79);
  await press('.', 80);
  await press('M', 50);
  await panel.click('[data-key=arrows] [role=rowheader]');
  await press('[', 40);
  expect(await panel.cell('arrows', 'value')).toBe('unset');
  await press('[', 20);
  await press(']', 40);
  await press(']', 60);
  await page.keyboard.press('<');
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('unset');
  await page.keyboard.press('>');
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('9');
  await page.keyboard.press('l');
  await expect.poll(() => panel.text('viewing')).toBeUndefined();
});

test('it zooms around the playhead, pans, and plays back until it is live', async () => {
  await timeline.drag(start + 90, start + 50);
  const whole = await timeline.shown();
  await page.keyboard.type('++');
  await expect.poll(async () => (await timeline.shown()).span).toBeCloseTo(whole.span / 4);
  const zoomed = await timeline.shown();
  expect(zoomed.from).toBeLessThan(start + 50);
  expect(zoomed.from + zoomed.span).toBeGreaterThan(start + 50);
  await page.keyboard.press('PageDown');
  await expect
    .poll(async () => (await timeline.shown()).from)
    .toBeCloseTo(zoomed.from + zoomed.span / 2);
  await page.keyboard.press('0');
  await expect.poll(() => timeline.shown()).toEqual(whole);

  await page.keyboard.press('Space');
  await expect.poll(() => timeline.tick()).toBeGreaterThan(start + 50);
  await expect.poll(() => panel.text('viewing')).toBeUndefined();
});

test('a lane draws a line at zero and none where its key is unset, in either theme', async () => {
  const lane = '[data-lane=arrows] canvas';
  await panel.click('[data-key=arrows] [role=rowheader]');
  for (const [scheme, int] of [
    ['dark', '108,196,255'],
    ['light', '11,95,176'],
  ]) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
    await expect.poll(() => timeline.hasColour(lane, start + 30, int)).toBe(true);
    expect(await timeline.hasColour(lane, start + 50, int)).toBe(false);
  }
  const sparkline = await page.$eval('>>> [data-key=arrows] .sparkline path', (path) =>
    path.getAttribute('d'),
  );
  expect(sparkline!.match(/M/g)).toHaveLength(2);
});

test('a click on an action span asks why it was done', async () => {
  await panel.click('[data-key=arrows] [role=rowheader]');
  await panel.waitFor('[data-key=arrows].asked');
  await timeline.drag(start + 30, start + 30, '[data-lane=doing] canvas');
  await expect.poll(() => panel.texts('.asked')).toEqual([]);
  await expect
    .poll(async () => (await panel.texts('[role=tabpanel]'))[0])
    .toMatch(/Why .*Ilse .*patrol/);
});

test('an agent that does not exist at the playhead keeps its lanes, and leads to its first tick', async () => {
  await panel.select('Wren');
  await timeline.drag(start + 90, start + 30);
  await expect.poll(() => panel.text('board')).toContain('Wren does not exist yet');
  expect(await panel.texts('[data-lane=arrows]')).toHaveLength(1);
  await panel.click('[data-testid=go-to-life]');
  await expect.poll(() => panel.text('board-name')).toBe('Wren');
  expect(await timeline.tick()).toBe(start + 70);
});

test('in a low panel the lanes are hidden until they are asked for', async () => {
  await page.$eval('#dock', (dock) => ((dock as HTMLElement).style.height = '300px'));
  await expect.poll(() => panel.texts('[data-testid=lane]')).toEqual([]);
  await timeline.drag(start + 90, start + 30);
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('0');
  await panel.click('[data-testid=toggle-lanes]');
  await panel.waitFor('[data-testid=lane]');
});

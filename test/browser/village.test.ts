import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Village } from '../../demo/village/create-village.ts';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openTab } from './tab.ts';

declare const village: Village;

let served: Served;
let browser: Browser;
let page: Page;
let panel: ExtensionPanel;

beforeAll(async () => {
  served = await serve('demo');
  browser = await launchBrowser();
});

beforeEach(async () => {
  page = await openTab(browser);
  panel = new ExtensionPanel(page.mainFrame());
});

afterAll(async () => {
  await browser?.close();
  await served?.close();
});

async function open(query = ''): Promise<void> {
  await page.goto(served.url + query);
  await page.waitForFunction('window.village?.ai.tick > 5');
}

/** The place to which a double click on a point of the page sends the player. */
async function placeUnder(x: number, y: number): Promise<{ x: number; z: number }> {
  await page.evaluate('window.sent = null; village.player.walkTo = (place) => (sent = place)');
  await page.mouse.click(x, y, { count: 2 });
  const sent = await page.waitForFunction('sent');
  return (await sent.jsonValue()) as { x: number; z: number };
}

test('an edit in the docked panel makes a villager dance, and pause holds the village', async () => {
  await open('?population=2');
  await panel.select('Ilse');
  await panel.edit('merry', 'true');
  await expect.poll(() => page.evaluate(() => village.ai.agentOf(1)!.doing)).toBe('dance');

  await panel.click('[data-testid=pause]');
  await expect.poll(() => page.evaluate(() => village.step())).toBe(false);
});

test('the keys move the player, and the panel says why a guard does not see them', async () => {
  await open();
  await page.keyboard.down('KeyW');
  await expect.poll(() => page.evaluate(() => village.player.body.position.z)).toBeLessThan(14);
  await page.keyboard.up('KeyW');
  await panel.select('guard-1');
  await panel.click('[data-testid=tab-senses]');
  await panel.waitFor('[data-testid=verdict][data-verdict="out of range"]');
});

test('dragging pans, and the wheel zooms about the pointer', async () => {
  await open('?panel=off');
  expect(await page.$('#dock')).toBeNull();
  const grabbed = await placeUnder(500, 300);
  await page.mouse.down();
  await page.mouse.move(700, 400, { steps: 4 });
  await page.mouse.up();
  const dropped = await placeUnder(700, 400);
  const wide = await placeUnder(800, 400);
  expect(dropped.x).toBeCloseTo(grabbed.x);
  expect(dropped.z).toBeCloseTo(grabbed.z);

  await page.mouse.move(700, 400);
  await page.mouse.wheel({ deltaY: -300 });
  await expect.poll(async () => (await placeUnder(800, 400)).x).toBeLessThan(wide.x - 1);
  expect((await placeUnder(700, 400)).x).toBeCloseTo(grabbed.x);
});

test('a click on open ground throws meat, and a drag, a double click or a pick does not', async () => {
  await open('?panel=off&population=1');
  // Standing still, the villager stays under the pointer.
  await page.evaluate(`
    village.step = () => true;
    window.thrown = [];
    const lure = village.lure.bind(village);
    village.lure = (place) => (thrown.push(place), lure(place));
  `);
  // Each throw is put off for a moment, and a test clock lets all that are waiting land at once.
  await page.evaluate(`
    const waiting = new Map();
    let last = 0;
    window.setTimeout = (callback) => (waiting.set(++last, callback), last);
    window.clearTimeout = (timer) => waiting.delete(timer);
    window.land = () => [...waiting].forEach(([timer, callback]) => waiting.delete(timer) && callback());
  `);
  const throws = () => page.evaluate('land(), thrown.length');

  const underfoot = await placeUnder(100, 400);
  expect(await throws()).toBe(0);
  await page.mouse.down();
  await page.mouse.move(160, 400, { steps: 3 });
  await page.mouse.move(100, 400, { steps: 3 });
  await page.mouse.up();
  expect(await throws()).toBe(0);

  const ground = await placeUnder(400, 100);
  await page.evaluate(
    (place) => Object.assign(village.land.bodies.get(1)!.position, place),
    underfoot,
  );
  await page.evaluate('village.ai.step(1 / 60); new Promise(requestAnimationFrame)');
  await page.mouse.click(100, 400);
  expect(await throws()).toBe(0);

  await page.mouse.click(400, 100);
  expect(await throws()).toBe(1);
  const meat = (await page.evaluate(() => village.hamlets[0].meat))!;
  expect(Math.hypot(meat.x - ground.x, meat.z - ground.z)).toBeLessThan(3);
});

test('the controls change the population and the governor', async () => {
  await open('?seed=3&population=2,000');
  expect(await page.evaluate(() => [village.ai.seed, village.ai.size])).toEqual([3, 2000]);
  await page.focus('#population');
  await page.keyboard.press('ArrowRight');
  await page.select('#governor', '1024');
  await page.click('#show-all');
  await expect
    .poll(() => page.$eval('header', (header) => header.textContent))
    .toMatch(/3,000.*1,024 thought, longest wait 3/s);
});

test('a bad address gets a message and the default village', async () => {
  await open('?population=lots');
  expect(await page.$eval('#complaints', (line) => line.textContent)).toContain('not "lots"');
  expect(await page.evaluate(() => village.ai.size)).toBe(24);
});

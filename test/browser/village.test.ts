import type { Browser, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import type { Village } from '../../demo/village/create-village.ts';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';

declare const village: Village;

let served: Served;
let browser: Browser;
let page: Page;
let errors: string[];

beforeAll(async () => {
  served = await serve('demo');
  browser = await launchBrowser();
});

beforeEach(async () => {
  errors = [];
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(String(error)));
});

async function closeWithNoErrors(): Promise<void> {
  await page.close();
  expect(errors).toEqual([]);
}

afterEach(closeWithNoErrors);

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
  await page.locator('>>> [data-testid=agent-row][data-name=Ilse]').click();
  await page.locator('>>> [data-key=merry] [data-testid=value]').click();
  await page.waitForSelector('>>> [data-testid=editor]');
  await page.keyboard.type('true\n');
  await expect.poll(() => page.evaluate(() => village.ai.agentOf(1)!.doing)).toBe('dance');

  await page.locator('>>> [data-testid=pause]').click();
  await expect.poll(() => page.evaluate(() => village.step())).toBe(false);
});

test('the keys move the player, and the panel says why a guard does not see them', async () => {
  await open();
  await page.keyboard.down('KeyW');
  await expect.poll(() => page.evaluate(() => village.player.body.position.z)).toBeLessThan(14);
  await page.keyboard.up('KeyW');
  await page.locator('>>> [data-testid=agent-row][data-name=guard-1]').click();
  await page.locator('>>> [data-testid=tab-senses]').click();
  await page.waitForSelector('>>> [data-testid=verdict][data-verdict="out of range"]');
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

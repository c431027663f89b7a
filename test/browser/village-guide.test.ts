import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openRecording } from 'boardsight/debug';
import type { Browser, ElementHandle, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { checkout } from '../support/checkout.ts';
import { serve, type Served } from '../support/serve.ts';
import { clickOn, shown } from './shadow.ts';
import { openTab } from './tab.ts';

const OVERLAY = 'boardsight-overlay >>> canvas';

let served: Served;
let browser: Browser;
let downloadPath: string;

beforeAll(async () => {
  downloadPath = await mkdtemp(join(tmpdir(), 'boardsight-'));
  const downloadBehavior = { policy: 'allow', downloadPath } as const;
  [served, browser] = await Promise.all([serve('demo'), launchBrowser({ downloadBehavior })]);
});
afterAll(async () => {
  await Promise.all([browser?.close(), served?.close()]);
  await rm(downloadPath, { recursive: true });
});

declare let sheet: { text: string; x: number; y: number }[];
declare const everPainted: Set<string>;

/** Keeps the words of a canvas's latest frame in its page's `sheet`, and all in `everPainted`. */
function keepWords(canvas: ElementHandle): Promise<void> {
  return canvas.evaluate((element) => {
    const pen = (element as HTMLCanvasElement).getContext('2d')!;
    const [reset, fillText] = [pen.reset.bind(pen), pen.fillText.bind(pen)];
    Object.assign(window, { sheet: [], everPainted: new Set() });
    pen.reset = () => {
      sheet = [];
      reset();
    };
    pen.fillText = (text, x, y, width) => {
      everPainted.add(text);
      sheet.push({ text, x, y });
      fillText(text, x, y, width);
    };
  });
}

async function open(query: string): Promise<Page> {
  const page = await openTab(browser, served.url + query);
  await page.waitForFunction('window.village?.ai.tick > 5');
  return page;
}

const sheetOf = (page: Page) => page.evaluate(() => sheet);
const wordsOf = async (page: Page) => (await sheetOf(page)).map(({ text }) => text).join('\n');

async function pressLegend(page: Page, title: string): Promise<void> {
  await expect.poll(() => wordsOf(page)).toContain(title);
  const { x, y } = (await sheetOf(page)).findLast(({ text }) => text.endsWith(title))!;
  const corner = (await (await page.$('#map'))!.boundingBox())!;
  await page.mouse.click(corner.x + x, corner.y + y);
}

test("the guide's walk leads from the menu to the faulty action, and the overlay goes along", async () => {
  const page = await open('');
  await keepWords((await page.$(OVERLAY))!);
  await page.select('#bug', 'unset-place-read');
  await page.evaluate('for (let step = 0; step < 2700; step++) village.step()');
  await pressLegend(page, 'Findings');
  await expect.poll(() => wordsOf(page)).toContain('unset-place-read: targetAt');

  await clickOn(page, 'tab-findings');
  await clickOn(page, 'ask');
  await expect.poll(() => wordsOf(page)).toMatch(/Showing the past · tick [\d,]+ · .* s ago/);
  const link = () =>
    page.$eval('>>> [data-testid=source]', (element) => element.textContent).catch(() => '');
  await expect.poll(link).toMatch(/^actions\.ts:\d+$/);
  const source = await readFile(join(checkout, 'demo/village/kinds/guard/actions.ts'), 'utf8');
  const lineOf = (words: string) =>
    source.split('\n').findIndex((line) => line.includes(words)) + 1;
  const linked = Number((await link()).split(':')[1]);
  expect(linked).toBeGreaterThan(lineOf("name: 'choose a post'"));
  expect(linked).toBeLessThanOrEqual(lineOf('getVector3(targetAt, vector3())'));

  await clickOn(page, 'go-live');
  await expect.poll(() => wordsOf(page)).not.toContain('Showing the past');
});

test('a tester with no panel saves a file, which shows its bug and its map in a panel', async () => {
  const page = await open('?panel=off&bug=out-of-range');
  await keepWords((await page.$(OVERLAY))!);
  await pressLegend(page, 'Mark and save');
  await expect
    .poll(() => readdir(downloadPath))
    .toEqual([expect.stringMatching(/^village-.*\.boardsight$/)]);
  const [name] = await readdir(downloadPath);
  // The banner goes after a few seconds.
  await expect
    .poll(() => page.evaluate(() => [...everPainted].join('\n')))
    .toContain(`Saved ${name}`);
  await page.close();

  const path = join(downloadPath, name);
  const recording = await openRecording(await readFile(path));
  expect(recording.findings()[0]).toMatchObject({ kind: 'out-of-range', key: 'hunger' });

  const reader = await open('?population=0');
  await ((await reader.$('>>> input[type=file]')) as ElementHandle<HTMLInputElement>).uploadFile(
    path,
  );
  await shown(reader, 'close-recording');
  await clickOn(reader, 'tab-map');
  await keepWords(await shown(reader, 'map'));
  await clickOn(reader, 'map-flip');
  await expect
    .poll(() => wordsOf(reader))
    .toMatch(/out-of-range: hunger.*Findings: \d+ out-of-range/s);
});

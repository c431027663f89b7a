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

/** Opens the village, and keeps the words of the overlay's latest frame in `sheet`. */
async function open(query: string): Promise<Page> {
  const page = await browser.newPage();
  await page.goto(served.url + query);
  await page.waitForFunction('window.village?.ai.tick > 5');
  await page.evaluate(`
    window.sheet = [];
    const pen = document.querySelector('boardsight-overlay').shadowRoot.firstChild.getContext('2d');
    const { reset, fillText } = pen;
    pen.reset = () => ((sheet = []), reset.call(pen));
    pen.fillText = (text, x, y, width) => (sheet.push({ text, x, y }), fillText.call(pen, text, x, y, width));
  `);
  return page;
}

const sheetOf = (page: Page) =>
  page.evaluate('sheet') as Promise<{ text: string; x: number; y: number }[]>;
const wordsOf = async (page: Page) => (await sheetOf(page)).map(({ text }) => text).join('\n');

async function pressLegend(page: Page, title: string): Promise<void> {
  await expect.poll(() => wordsOf(page)).toContain(title);
  const { x, y } = (await sheetOf(page)).findLast(({ text }) => text.endsWith(title))!;
  const corner = (await (await page.$('#map'))!.boundingBox())!;
  await page.mouse.click(corner.x + x, corner.y + y);
}

test("the guide's walk leads from the menu to the faulty action, and the overlay goes along", async () => {
  const page = await open('');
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
  await page.close();
});

test('a tester with no panel saves a file, which shows its bug and its map in a panel', async () => {
  const page = await open('?panel=off&bug=out-of-range');
  await pressLegend(page, 'Mark and save');
  await expect
    .poll(() => readdir(downloadPath))
    .toEqual([expect.stringMatching(/^village-.*\.boardsight$/)]);
  const [name] = await readdir(downloadPath);
  await expect.poll(() => wordsOf(page)).toContain(`Saved ${name}`);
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
  const map = await shown(reader, 'map');
  const warningPixels = () =>
    map.evaluate((element) => {
      const canvas = element as HTMLCanvasElement;
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff727bff).length;
    });
  await expect.poll(warningPixels).toBeGreaterThan(400);
  await reader.close();
});

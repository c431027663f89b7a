import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import type {} from './fixtures/overlay/map.ts';
import { clickOn, shown } from './shadow.ts';
import { openTab } from './tab.ts';

let browser: Browser;
let served: Served;
let page: Page;

beforeAll(async () => {
  [browser, served] = await Promise.all([launchBrowser(), serve('test/browser/fixtures/overlay')]);
});
afterAll(() => Promise.all([browser?.close(), served?.close()]));

async function open(query: string): Promise<void> {
  page = await openTab(browser, `${served.url}map.html${query}`);
  await clickOn(page, 'tab-map');
}

const words = () => page.evaluate(() => painted.words.map(({ text }) => text));

/** The guard, Ilse and Odo, in the window's pixels. */
async function bodies(): Promise<{ x: number; y: number }[]> {
  const corner = (await (await shown(page, 'map')).boundingBox())!;
  await page.waitForFunction(() => painted.circles.length > 0);
  const circles = await page.evaluate(() => painted.circles.filter(({ radius }) => radius === 4.5));
  return circles.map(({ x, y }) => ({ x: x + corner.x, y: y + corner.y }));
}

const near = ({ x, y }: { x: number; y: number }) => ({
  x: expect.closeTo(x, 0),
  y: expect.closeTo(y, 0),
});

test.each([
  ['y', 'z'],
  ['z', 'y'],
])('with %s up, the map is true to shape and to its scale', async (up, across) => {
  await open(`?up=${up}`);
  const [guard, ilse, odo] = await bodies();
  const zoom = (odo.x - ilse.x) / 560;
  expect(guard).toEqual(near({ x: ilse.x + 280 * zoom, y: ilse.y - 120 * zoom }));
  const scale = (await words()).find((text) => text.endsWith(`units · x → ${across} ↓`));
  const pixels = Number.parseFloat(scale!) * zoom;
  expect(pixels >= 50 && pixels < 125).toBe(true);

  await clickOn(page, 'map-flip');
  await expect.poll(async () => (await bodies()).map(({ y }) => y - guard.y)[0]).toBeGreaterThan(0);
});

test('a drag pans, the wheel zooms about the pointer, and Fit undoes both', async () => {
  await open('?up=z');
  const fitted = await bodies();
  const [guard, ilse] = fitted;
  await page.mouse.move(guard.x, guard.y);
  await page.mouse.down();
  await page.mouse.move(guard.x + 20, guard.y + 15, { steps: 2 });
  await page.mouse.up();
  const dragged = near({ x: guard.x + 20, y: guard.y + 15 });
  await expect.poll(async () => (await bodies())[0]).toEqual(dragged);
  expect(await words()).not.toContain('guard · chase');

  await page.mouse.wheel({ deltaY: 200 });
  await expect.poll(async () => (await bodies())[1].x).toBeGreaterThan(ilse.x + 60);
  expect((await bodies())[0].x).toBeCloseTo(guard.x + 20, -1);

  await clickOn(page, 'map-fit');
  await expect.poll(bodies).toEqual(fitted.map(near));
});

test('a click selects an agent, whose layers can be switched, and Follow centres it', async () => {
  await open('?up=y');
  const [guard] = await bodies();
  await page.mouse.click(guard.x + 3, guard.y);
  await expect.poll(words).toEqual(expect.arrayContaining(['guard · chase', 'lastSeen']));
  const board = await shown(page, 'board');
  expect(await board.evaluate((element) => element.getAttribute('data-name'))).toBe('guard');

  await clickOn(page, 'map-layer-world');
  await expect.poll(words).not.toContain('lastSeen');
  await clickOn(page, 'map-follow');
  const { x, y, width, height } = (await (await shown(page, 'map')).boundingBox())!;
  await expect
    .poll(async () => (await bodies())[0])
    .toEqual(near({ x: x + width / 2, y: y + height / 2 }));
});

test('a map at rest repaints when the theme changes', async () => {
  await open('?up=z');
  const map = await shown(page, 'map');
  const bodyBrightness = () =>
    map.evaluate((canvas) => {
      const { x, y } = painted.circles.find(({ radius }) => radius === 4.5) ?? { x: 0, y: 0 };
      const [red, , , alpha] = (canvas as HTMLCanvasElement)
        .getContext('2d')!
        .getImageData(x, y, 1, 1).data;
      return alpha === 255 ? red : NaN;
    });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'light' }]);
  await expect.poll(bodyBrightness).toBeLessThan(80);
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
  await expect.poll(bodyBrightness).toBeGreaterThan(200);
});

test('a game with no positions is told how to give them', async () => {
  await open('');
  const text = () => page.$eval('>>> [role=tabpanel]', (panel) => panel.textContent);
  await expect.poll(text).toMatch(/No agent has a position.*positionOf/s);
});

import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import type {} from './fixtures/overlay/probe.ts';
import { openTab } from './tab.ts';

/** Sets up a browser for a file of tests. What it returns opens a fixture, drawn and ready. */
export function useOverlayFixtures(): (path?: string) => Promise<Page> {
  let browser: Browser;
  let served: Served;
  beforeAll(async () => {
    served = await serve('test/browser/fixtures/overlay');
    browser = await launchBrowser();
  });
  afterAll(() => Promise.all([browser?.close(), served?.close()]));

  return async (path = 'flat.html') => {
    const page = await openTab(browser, served.url + path);
    await page.waitForFunction(() => window.probe?.words.some(({ text }) => text === 'guard'));
    return page;
  };
}

export function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => probe.words.map(({ text }) => text));
}

export async function passFrames(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}

/** From a screenshot: the game's red guard must be in the middle of the overlay's blue ring. */
export async function expectAligned(page: Page): Promise<void> {
  await page.evaluate(() => {
    for (const layer of ['keys', 'world', 'senses', 'shared'] as const) {
      probe.overlay.toggleLayer(layer, false);
    }
    probe.select('guard');
  });
  const offset = async (): Promise<number> => {
    const shot = await page.screenshot({ encoding: 'base64', captureBeyondViewport: false });
    return page.evaluate(ringOffset, shot);
  };
  await expect.poll(offset).toBeLessThan(1);
}

async function ringOffset(shot: string): Promise<number> {
  const image = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${shot}`)).blob(),
  );
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  const centre = (colour: number[]): number[] => {
    const found: number[][] = [];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (colour.some((level, part) => Math.abs(data[pixel * 4 + part] - level) > 15)) continue;
      const at = [pixel % image.width, Math.floor(pixel / image.width)];
      found.push(at);
    }
    return [0, 1].map((axis) => found.reduce((sum, at) => sum + at[axis], 0) / found.length);
  };
  const guard = centre([255, 0, 0]);
  const ring = centre([138, 180, 248]);
  const offset = Math.hypot(guard[0] - ring[0], guard[1] - ring[1]) / devicePixelRatio;
  return Number.isNaN(offset) ? Infinity : offset;
}

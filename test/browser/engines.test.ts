import { join } from 'node:path';
import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { distance, type Point } from '../../overlay/shapes/rect.ts';
import { launchBrowser } from '../support/browser.ts';
import { checkout } from '../support/checkout.ts';
import { serve, type Served } from '../support/serve.ts';
import { findColours, RING, type Colour } from './colour-finder.ts';
import type {} from './fixtures/engines/steer.ts';
import { passFrames } from './overlay-page.ts';
import { newTab } from './tab.ts';

const RED: Colour = [255, 51, 85];

let browser: Browser;
let latest: Served;
let older: Served;
beforeAll(async () => {
  latest = await serve('demo/engines');
  older = await serve('demo/engines/phaser', { phaser: 'phaser3' });
  browser = await launchBrowser();
});
afterAll(() => Promise.all([browser?.close(), latest?.close(), older?.close()]));

/** Gives where the engine drew its red agent, having found the overlay's ring there. */
async function expectRinged(page: Page): Promise<Point> {
  const [drawn, ring] = await findColours(page, [RED, RING]);
  expect(drawn, 'the red agent').not.toBeNull();
  expect(ring, 'the ring').not.toBeNull();
  expect(distance(drawn!, ring!)).toBeLessThan(2);
  return drawn!;
}

describe.each([
  { engine: 'three.js', url: () => `${latest.url}three/` },
  { engine: 'react-three-fiber', url: () => `${latest.url}fiber/` },
  { engine: 'Babylon.js', url: () => `${latest.url}babylon/` },
  { engine: 'PixiJS', url: () => `${latest.url}pixi/` },
  { engine: 'Phaser 4', url: () => `${latest.url}phaser/`, banner: 'Phaser v4' },
  { engine: 'Phaser 3', url: () => older.url, banner: 'Phaser v3' },
])('on $engine at pixel ratio 2', ({ url, banner = '' }) => {
  let page: Page;
  const errors: unknown[] = [];
  let logged = '';
  beforeAll(async () => {
    page = await newTab(browser);
    page.on('pageerror', (error) => void errors.push(error));
    page.on('console', (message) => {
      logged += message.text();
      if (message.type() === 'error') errors.push(message.text());
    });
    await page.setViewport({ width: 640, height: 460, deviceScaleFactor: 2 });
    await page.goto(url());
    await page.waitForFunction(() => window.example !== undefined);
    const steering = join(checkout, 'test/browser/fixtures/engines/steer.ts');
    await page.evaluate(`import(${JSON.stringify(`/@fs/${steering}`)}).then(() => {})`);
    await passFrames(page);
    await page.evaluate(() => steer.ringRedAgent());
    // An engine draws nothing until its shaders are compiled.
    while ((await findColours(page, [RED, RING])).includes(null)) await passFrames(page);
  });
  afterAll(() => page?.close());

  test('the ring is within 2 px of what the engine drew, before and after a camera move', async () => {
    const before = await expectRinged(page);
    await page.evaluate(() => (window.example!.view.zoom = 0.78));
    // A turn hardly moves an agent that is just passing the middle.
    do {
      await page.evaluate(() => (window.example!.view.turn += 2.5));
      await passFrames(page);
    } while (distance(before, await expectRinged(page)) < 20);
  });

  test('it stays there under CSS scaling', async () => {
    await page.addStyleTag({ content: 'main { transform: translate(20px) scale(0.8, 0.7) }' });
    await passFrames(page);
    await expectRinged(page);
  });

  test('it does not trail a camera that moves on every frame, in a game that never calls draw', async () => {
    await page.evaluate(() => steer.spin());
    for (let shot = 0; shot < 3; shot++) {
      await passFrames(page);
      await expectRinged(page);
    }
  });

  test('the example ran on the version that is meant, with no error', () => {
    expect(logged).toContain(banner);
    expect(errors).toEqual([]);
  });
});

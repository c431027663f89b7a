import { afterAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve } from '../support/serve.ts';
import { openTab } from './tab.ts';

const server = await serve('test/browser/fixtures/recordings');
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), server.close()]));

test.each(['page', 'worker'])('in a %s the game steps on while it is saved', async (place) => {
  const page = await openTab(browser, server.url);
  await page.waitForFunction(`window.${place}`);
  expect(await page.evaluate(`window.${place}()`)).toEqual({
    name: 'crowd',
    lastTick: 400,
    difference: null,
    steppedMeanwhile: true,
  });
});

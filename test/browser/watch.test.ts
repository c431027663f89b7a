import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkout } from '../support/checkout.ts';
import { launchWithExtension, openPanel, type ExtendedBrowser } from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/watch/main.ts';
import { openTab } from './tab.ts';

const FIXTURE = 'test/browser/fixtures/watch';

let extended: ExtendedBrowser;
let server: Served;

beforeAll(async () => {
  [extended, server] = await Promise.all([launchWithExtension(), serve(FIXTURE)]);
});
afterAll(() => Promise.all([extended?.close(), server?.close()]));

const id = (name: string): string => `[data-testid=${name}]`;

test('the panel in DevTools edits, freezes and finds the line of a game’s own object', async () => {
  const page = await openTab(extended.browser, server.url);
  const panel = new ExtensionPanel((await openPanel(page)).panel);
  await panel.select('Ilse');
  await expect.poll(() => panel.cell('target', 'value')).toContain('chest');

  await panel.edit('gold', '25');
  await expect.poll(() => page.evaluate(() => ownAi.guard.state)).toBe('spend');
  await expect.poll(() => panel.cell('state', 'value')).toContain('spend');

  await panel.choose('stamina', 'freeze');
  await panel.waitFor(id('frozen'));
  const [stamina, frames] = await page.evaluate(() => [ownAi.guard.stamina, ownAi.frames]);
  await expect.poll(() => page.evaluate(() => ownAi.frames)).toBeGreaterThan(frames + 5);
  expect(await page.evaluate(() => ownAi.guard.stamina)).toBe(stamina);
  await panel.choose('stamina', 'freeze');
  await expect.poll(() => page.evaluate(() => ownAi.guard.stamina)).toBeLessThan(stamina);

  await panel.choose('stamina', 'capture');
  await panel.waitFor(id('capturing'));
  await panel.click(`[data-key=stamina] ${id('writer')}`);
  const source = await readFile(join(checkout, FIXTURE, 'main.ts'), 'utf8');
  const line = source.split('\n').findIndex((text) => text.endsWith('// tire')) + 1;
  await expect
    .poll(() => panel.texts(`${id('key-writer')}[data-captured=true] ${id('source')}`))
    .toEqual([`main.ts:${line}`]);
});

test('a panel in the page takes a watcher, beside an overlay, and its pause stops the game', async () => {
  const page = await openTab(extended.browser, `${server.url}?panel`);
  const panel = new ExtensionPanel(page.mainFrame());
  await panel.select('Ilse');
  await panel.waitFor('[data-key=stamina]');
  await expect.poll(() => panel.cell('stamina', 'value')).not.toBe('900');
  await panel.click(id('pause'));
  await expect.poll(() => page.evaluate(() => ownAi.isPaused)).toBe(true);
  const stamina = await page.evaluate(() => ownAi.guard.stamina);
  await expect.poll(() => panel.cell('stamina', 'value')).toBe(String(stamina));
});

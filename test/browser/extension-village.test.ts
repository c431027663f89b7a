import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchWithExtension, openPanel, type DevToolsOptions } from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openTab } from './tab.ts';

let server: Served;

beforeAll(async () => {
  server = await serve('demo');
});
afterAll(() => server.close());

async function openVillage(options: DevToolsOptions, query = '') {
  const { browser, close } = await launchWithExtension(options);
  onTestFinished(close);
  const page = await openTab(browser, `${server.url}?panel=off&seed=1${query}`);
  return { page, ...(await openPanel(page)) };
}

test('the real panel shows a sensor writing, edits a key, and reconnects after a reload', async () => {
  // With no wolf about, nothing keeps a villager from dancing.
  const { page, panel: frame } = await openVillage({ dock: 'bottom' }, '&population=2');
  const panel = new ExtensionPanel(frame);
  const doing = (): Promise<unknown> => page.evaluate('window.village?.ai.agentOf(1).doing');
  const seeHungerChange = async (): Promise<void> => {
    await expect.poll(() => panel.cell('hunger', 'writer')).toContain('sensor');
    const version = Number(await panel.cell('hunger', 'version'));
    await expect
      .poll(async () => Number(await panel.cell('hunger', 'version')))
      .toBeGreaterThan(version);
  };

  await panel.select('Ilse');
  await seeHungerChange();

  expect(await doing()).not.toBe('dance');
  await panel.edit('merry', 'true');
  await expect.poll(doing).toBe('dance');
  await expect.poll(() => panel.cell('merry', 'writer')).toBe('edited here');
  await expect.poll(() => panel.text('running')).toContain('dance');

  // The selection survives, and the board on show is the new game's, which nobody has edited.
  await page.reload();
  await expect.poll(() => panel.cell('merry', 'writer')).toMatch(/^(?!edited here)/);
  await seeHungerChange();
  expect(await panel.text('board-name')).toBe('Ilse');
  expect(await panel.text('connection')).toBe('Live');

  await panel.edit('merry', 'true');
  await expect.poll(doing).toBe('dance');
});

test.each([
  ['light', 'right'],
  ['dark', 'bottom'],
] as const)("the panel takes DevTools' %s theme, and fits the %s dock", async (theme, dock) => {
  const { panel } = await openVillage({ theme, dock });
  const user = new ExtensionPanel(panel);
  await user.select('Ilse');
  await user.waitFor('[data-testid=key-row]');

  const look = () =>
    panel.$eval('>>> [data-testid=panel]', (element) => ({
      scheme: getComputedStyle(element).colorScheme,
      overflows: element.scrollWidth > innerWidth || element.scrollHeight > innerHeight,
      dock: innerWidth < innerHeight ? 'right' : 'bottom',
    }));
  await expect.poll(look).toEqual({ scheme: theme, overflows: false, dock });
});

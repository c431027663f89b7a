import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchWithExtension, openPanel, type ExtendedBrowser } from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { devToolsPanel, expectGold, gamesIn, marksAgent } from './places-tab.ts';
import { openTab } from './tab.ts';

let server: Served;
let extended: ExtendedBrowser;

beforeAll(async () => {
  server = await serve('test/browser/fixtures/places');
  // Three sites, and so three processes, on the one loopback server.
  extended = await launchWithExtension({
    args: ['--host-resolver-rules=MAP *.localhost 127.0.0.1'],
  });
});
afterAll(() => Promise.all([extended?.close(), server?.close()]));

const open = (path: string): Promise<Page> => openTab(extended.browser, server.url + path);
const at = (site: string, path: string): string =>
  server.url.replace('127.0.0.1', `${site}.localhost`) + path;

describe("a game two sandboxed frames deep in a portal's page", () => {
  const game = (): string => at('game', 'games.html?Ada=100');
  const wrapper = (query = ''): string => at('wrapper', `portal.html${query}`);

  async function expectReached(page: Page, panel: ExtensionPanel): Promise<void> {
    await expectGold(panel, 'Ada', 100);
    expect(await gamesIn(panel)).toEqual([`Ada · ${new URL(game()).origin}`]);
    await panel.edit('gold', '7');
    const frame = await page.waitForFrame(game());
    await expect.poll(() => frame.evaluate('stateOf("Ada").gold')).toBe(7);
    // The panel hears of it later, and until then its 100 would pass for that of a new run.
    await expect.poll(() => panel.cell('gold', 'value')).toBe('7');
  }

  test('is read and edited, and followed through a reload of its frame', async () => {
    const inner = wrapper(`?embed=${encodeURIComponent(game())}`);
    const page = await open(`portal.html?embed=${encodeURIComponent(inner)}`);
    const panel = await devToolsPanel(page);
    await expectReached(page, panel);

    await (await page.waitForFrame(game())).evaluate('location.reload()');
    await expect.poll(() => panel.cell('gold', 'value')).toBe('100');
    expect(await panel.text('connection')).toBe('Live');
  });

  test('is found when both frames come after the panel', async () => {
    const page = await open('portal.html');
    const panel = await devToolsPanel(page);
    await panel.waitFor('[data-testid=no-game]');

    await page.evaluate(`embed('${wrapper()}')`);
    const frame = await page.waitForFrame(wrapper());
    await frame.waitForFunction('window.embed');
    await frame.evaluate(`embed('${game()}')`);
    await expectReached(page, panel);
  });
});

describe('the picker, with several games in a tab', () => {
  async function showSecond(page: Page): Promise<ExtensionPanel> {
    const { panel: frame } = await openPanel(page);
    const panel = new ExtensionPanel(frame);
    await expect.poll(() => gamesIn(panel)).toHaveLength(1);
    await page.evaluate('start("Bob", 200)');
    await expect.poll(() => gamesIn(panel)).toHaveLength(2);
    await expectGold(panel, 'Ada', 100);
    await frame.select('>>> [data-testid=game-picker]', '1');
    await expectGold(panel, 'Bob', 200);
    return panel;
  }

  test('stays on its game as others come and go, and as that game ends', async () => {
    const page = await open('games.html?Ada=100');
    const panel = await showSecond(page);
    await panel.edit('gold', '7');
    await expect.poll(() => page.evaluate('stateOf("Bob").gold')).toBe(7);
    await expect.poll(() => panel.cell('gold', 'value')).toBe('7');
    expect(await page.evaluate('stateOf("Ada").gold')).toBe(100);

    await page.evaluate('stop("Ada"); start("Cy")');
    await expect.poll(async () => (await gamesIn(panel)).join()).toMatch(/^Bob.*,Cy/);
    expect(await panel.cell('gold', 'value')).toBe('7');

    await page.evaluate('stop("Bob"); start("Di")');
    await expect.poll(async () => (await gamesIn(panel)).join()).toMatch(/^Bob.*ended.*,Cy.*,Di/);
    expect(await panel.text('connection')).toBe('Ended');
    expect(await panel.cell('gold', 'value')).toBe('7');
  });

  test('waits for its own game after a reload, though another starts first', async () => {
    const page = await open('games.html?Ada=100');
    const panel = await showSecond(page);

    await page.reload();
    await expect.poll(async () => (await gamesIn(panel)).join()).toMatch(/^Bob.*ended.*,Ada/);
    expect(await panel.text('connection')).toBe('Ended');
    await page.evaluate('start("Bob", 201)');
    await expect.poll(() => panel.cell('gold', 'value')).toBe('201');
  });
});

test('two tabs of one game, each with its panel, never see or change each other', async () => {
  const tabs: { page: Page; panel: ExtensionPanel }[] = [];
  for (const gold of [100, 200]) {
    const page = await open(`games.html?Ada=${gold}`);
    const panel = await devToolsPanel(page);
    await expectGold(panel, 'Ada', gold);
    tabs.push({ page, panel });
  }
  const [first, second] = tabs;

  await second.panel.edit('gold', '7');
  await second.panel.click('[data-testid=pause]');
  await expect.poll(() => second.page.evaluate('stateOf("Ada")')).toEqual({ gold: 7, held: true });
  await first.page.bringToFront();
  const steps = await first.panel.cell('steps', 'value');
  await expect.poll(() => first.panel.cell('steps', 'value')).not.toBe(steps);

  expect(await first.page.evaluate('stateOf("Ada")')).toEqual({ gold: 100, held: false });
  expect(await first.panel.cell('gold', 'value')).toBe('100');
  for (const { panel } of tabs) expect(await gamesIn(panel)).toHaveLength(1);
});

describe("React's strict mode", () => {
  test.each([
    ['a game that each mount makes', ''],
    ['a game that outlives its mounts', '?lasting'],
    ['an effect that does not clean up', '?lasting&careless'],
  ])('leaves one game, one overlay and one panel for %s', async (_case, query) => {
    const page = await open(`strict-mode.html${query}`);
    const panel = await devToolsPanel(page);
    await expectGold(panel, 'Ada', 100);
    await panel.edit('gold', '7');

    await expectGold(new ExtensionPanel(page.mainFrame()), 'Ada', 7);
    await expect.poll(() => marksAgent(page)).toBe(true);
    expect(await page.evaluate('[mounts, state().gold]')).toEqual([2, 7]);
    expect(await page.$$('boardsight-overlay, boardsight-panel')).toHaveLength(2);
    expect(await gamesIn(panel)).toHaveLength(1);
  });

  test('leaves no hold and no bridge behind after the last unmount', async () => {
    const page = await open('strict-mode.html?lasting');
    const panel = await devToolsPanel(page);
    await panel.click('[data-testid=pause]');
    await expect.poll(() => page.evaluate('state().held')).toBe(true);

    await page.evaluate('unmount()');
    await expect.poll(() => panel.text('connection')).toBe('Ended');
    await expect.poll(() => page.evaluate('state().held')).toBe(false);
    await expect.poll(() => page.mainFrame().childFrames()).toEqual([]);
  });
});

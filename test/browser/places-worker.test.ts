import type { Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchWithExtension, type ExtendedBrowser } from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { devToolsPanel, expectGold, gamesIn, marksAgent } from './places-tab.ts';
import { openTab } from './tab.ts';

let server: Served;
let extended: ExtendedBrowser;

beforeAll(async () => {
  server = await serve('test/browser/fixtures/places');
  extended = await launchWithExtension();
});
afterAll(() => Promise.all([extended?.close(), server?.close()]));

const ask = (page: Page, question = 'state'): Promise<unknown> =>
  page.evaluate(`ask('${question}')`);

async function openGame(first = 'neither') {
  const page = await openTab(extended.browser, `${server.url}worker.html?first=${first}`);
  const panels = [await devToolsPanel(page), new ExtensionPanel(page.mainFrame())];
  await page.waitForFunction('window.ask');
  return { page, panels };
}

async function expectConnection(panels: ExtensionPanel[], text: string): Promise<void> {
  for (const panel of panels) await expect.poll(() => panel.text('connection')).toBe(text);
}

test.each(['page', 'worker', 'neither'])(
  'the extension, a panel and the overlay share one worker, with %s ready first',
  async (first) => {
    const { page, panels } = await openGame(first);
    const [extension, inPage] = panels;
    if (first === 'page') await ask(page, 'connect');
    for (const panel of panels) await expectGold(panel, 'Ada', 100);
    await expect.poll(() => marksAgent(page)).toBe(true);

    await extension.edit('gold', '7');
    await expect.poll(() => inPage.cell('gold', 'value')).toBe('7');
    await inPage.edit('gold', '8');
    await expect.poll(() => extension.cell('gold', 'value')).toBe('8');

    // The game's handlers have seen the greetings, and none of the trace or the scenes.
    const answer = (await ask(page)) as { debuggerMessages: number };
    expect(answer).toMatchObject({ answers: 'state', gold: 8 });
    expect(answer.debuggerMessages).toBeLessThanOrEqual(2);
    expect(await page.evaluate('heard.debuggerMessages')).toBe(1);
    expect(await gamesIn(extension)).toHaveLength(1);
  },
);

test.each(['worker.terminate()', 'worker.postMessage("close")'])(
  '%s ends the game in both panels and the overlay, and keeps its history',
  async (ending) => {
    const { page, panels } = await openGame();
    for (const panel of panels) await expectGold(panel, 'Ada', 100);
    await expect.poll(() => marksAgent(page)).toBe(true);

    await page.evaluate(`worker.onmessage = null; ${ending}`);
    await expectConnection(panels, 'Ended');
    await expect.poll(() => marksAgent(page)).toBe(false);
    for (const panel of panels) expect(await panel.cell('gold', 'value')).toBe('100');
  },
);

test('a game that restarts in its worker is followed by every reader', async () => {
  const { page, panels } = await openGame();
  await expectConnection(panels, 'Live');

  await ask(page, 'restart');
  for (const panel of panels) await expectGold(panel, 'Bob', 200);
  await expect.poll(() => marksAgent(page)).toBe(true);
});

test("a reader's hold ends when the page disposes of its side", async () => {
  const { page, panels } = await openGame();
  await panels[0].click('[data-testid=pause]');
  await expect.poll(() => ask(page)).toMatchObject({ held: true });

  await page.evaluate('inspector.dispose()');
  await expect.poll(() => ask(page)).toMatchObject({ held: false });
  await expectConnection(panels, 'Ended');
});

test('a worker that connects read-only refuses every reader of the page', async () => {
  const { page, panels } = await openGame('page');
  await ask(page, 'connect read-only');
  await expectGold(panels[0], 'Ada', 100);

  const objection: unknown = await page.evaluate(`new Promise((resolve) => {
    const channel = inspector.open();
    const send = (boardsight) => channel.postMessage({ boardsight });
    channel.addEventListener('message', ({ data: { boardsight } }) => {
      if (boardsight.type === 'result') resolve(boardsight.error);
    });
    send({ type: 'set', id: 1, board: 0, key: 'gold', value: 0 });
  })`);
  expect(objection).toMatch(/read-only/);
  expect(await ask(page)).toMatchObject({ gold: 100 });
});

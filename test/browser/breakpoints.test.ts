import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Frame, Page, Protocol } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import {
  launchWithExtension,
  openPanel,
  shownTab,
  showTab,
  type ExtendedBrowser,
} from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/breakpoints/main.ts';
import { openTab } from './tab.ts';

let extended: ExtendedBrowser;
let server: Served;
let folder: string;
let page: Page;
let devtools: Page;
let frame: Frame;
let panel: ExtensionPanel;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'boardsight-downloads-'));
  [extended, server] = await Promise.all([
    launchWithExtension({ downloadBehavior: { policy: 'allow', downloadPath: folder } }),
    serve('test/browser/fixtures/breakpoints'),
  ]);
});
afterAll(() => Promise.all([extended?.close(), server?.close(), rm(folder, { recursive: true })]));

async function visit(url: string): Promise<void> {
  page = await openTab(extended.browser, url);
  ({ devtools, panel: frame } = await openPanel(page));
  panel = new ExtensionPanel(frame);
}

beforeEach(async () => {
  await visit(server.url);
  await panel.waitFor('[data-testid=agent-row]');
});

const press = (testId: string): Promise<void> => panel.click(`[data-testid=${testId}]`);
const shoot = (entity: number): Promise<void> =>
  page.evaluate((who) => breakFixture.shoot(who), entity);
const gameTick = (): Promise<number> => page.evaluate(() => breakFixture.ai.tick);
const selected = async (): Promise<string> =>
  (await panel.texts('[data-testid=agent-row][aria-selected=true] .agent')).join();

async function filter(text: string): Promise<void> {
  await press('filter');
  await panel.waitFor('[data-testid=filter]:focus');
  await devtools.keyboard.type(text);
}

async function breakWhenOutOfArrows(effect: string): Promise<void> {
  await filter('arrows == 0');
  await expect.poll(() => panel.text('agent-count')).toBe('0 of 12');
  await press('break-when');
  await panel.waitFor('[data-testid=break-effect]');
  await frame.select('>>> [data-testid=break-effect]', effect);
  await press('break-submit');
  await expect.poll(() => panel.text('armed')).toBe('1');
  await panel.waitUntilObeyed();
}

/** Waits until the game has taken a few more steps, and the panel shows them. */
async function passTicks(): Promise<void> {
  const tick = await gameTick();
  const shown = (): Promise<number> =>
    frame.$eval('>>> [data-testid=tick]', (one) => Number(one.getAttribute('data-tick')));
  await expect.poll(shown).toBeGreaterThan(tick + 3);
}

async function chooseForArrows(item: string): Promise<void> {
  await panel.select('Ilse');
  await panel.waitFor('[data-testid=board][data-name=Ilse]');
  await panel.choose('arrows', item);
}

/** The panel has a process of its own, whose file chooser Puppeteer's page does not hear of. */
async function openByButton(path: string): Promise<void> {
  const target = await extended.browser.waitForTarget((one) => one.url().endsWith('/panel.html'));
  const protocol = await target.createCDPSession();
  await protocol.send('Page.enable');
  await protocol.send('Page.setInterceptFileChooserDialog', { enabled: true });
  const opened = new Promise<Protocol.Page.FileChooserOpenedEvent>((resolve) =>
    protocol.once('Page.fileChooserOpened', resolve),
  );
  await press('open');
  const { backendNodeId } = await opened;
  await protocol.send('DOM.setFileInputFiles', { files: [path], backendNodeId });
}

async function drop(path: string): Promise<void> {
  await panel.pointAt('.panel');
  const { x, y } = await (await frame.$('>>> .panel'))!.clickablePoint();
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  await devtools.mouse.dragEnter({ x, y }, data);
  await devtools.mouse.dragOver({ x, y }, data);
  await panel.waitFor('.drop-zone.over');
  await devtools.mouse.drop({ x, y }, data);
}

test('the box completes a key, points at a mistake, filters and searches the history', async () => {
  await shoot(2);
  await filter('arr');
  await devtools.keyboard.press('Tab');
  await devtools.keyboard.type(' == 0 && alrt > 0');
  await expect.poll(() => panel.text('filter-place')).toBe('alrt');
  expect(await panel.text('filter-error')).toContain('alert');
  // Enter selects the part at fault, so that typing replaces it.
  await devtools.keyboard.type('\nalert');
  await expect.poll(() => panel.text('agent-count')).toBe('1 of 12');
  await passTicks();

  await press('find');
  await press('result');
  const from = await frame.$eval('>>> [data-testid=result]', (row) =>
    row.getAttribute('data-tick'),
  );
  await panel.waitFor(`[data-testid=viewing][data-tick="${from}"]`);
  await panel.waitFor('[data-testid=board][data-name=Ilse]');
});

test('a breakpoint holds the game, says so, and outlives a reload', async () => {
  await breakWhenOutOfArrows('game');
  await shoot(2);
  await expect.poll(() => panel.text('hit')).toMatch(/holds the game.*arrows == 0.*Ilse/);
  await expect.poll(selected).toBe('Ilse');
  expect(await panel.text('hit')).toContain(`on tick ${await gameTick()}.`);
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('0');

  await page.reload();
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('6');
  expect(await panel.text('connection')).toBe('Live');
  await panel.waitUntilObeyed();
  await shoot(1);
  await expect.poll(() => panel.text('hit')).toContain('Osk');
  await press('breakpoints');
  await press('break-remove');
  await expect.poll(() => panel.text('armed')).toBeUndefined();
});

test("a key's menu sets a breakpoint on its next change, for that agent alone", async () => {
  await chooseForArrows('break-on-change');
  await panel.waitFor('[data-testid=break-condition]:focus');
  await devtools.keyboard.press('Enter');
  await panel.waitFor('[data-testid=armed]');
  await panel.waitUntilObeyed();
  await shoot(1);
  await shoot(2);
  await expect.poll(() => panel.text('hit')).toMatch(/changed\(arrows\) turned true for Ilse/);
});

test('a breakpoint holds one agent while the game runs on, until it is let go', async () => {
  // A sensor writes the time to this key on each of the agent's turns.
  const lastTurn = (): Promise<number> =>
    page.evaluate(() => Number(breakFixture.read(2, 'clock')));
  await breakWhenOutOfArrows('agent');
  await shoot(2);
  await panel.waitFor('[data-name=Ilse] [data-testid=held-mark]');
  const heldAt = await lastTurn();
  await passTicks();
  expect(await lastTurn()).toBe(heldAt);
  await press('let-all-go');
  await expect.poll(lastTurn).toBeGreaterThan(heldAt);
});

test('a breakpoint stops in the JavaScript debugger with the writer on the stack', async () => {
  await breakWhenOutOfArrows('debugger');
  const protocol = await page.createCDPSession();
  await protocol.send('Debugger.enable');
  const paused = new Promise<Protocol.Debugger.PausedEvent>((resolve) =>
    protocol.once('Debugger.paused', resolve),
  );
  await shoot(2);
  expect((await paused).callFrames.map(({ functionName }) => functionName)).toContain(
    'shootLastArrow',
  );
  await expect.poll(() => shownTab(devtools)).toBe('sources');
  await showTab(devtools, 'chrome-extension://');
  await expect.poll(() => panel.text('hit')).toMatch(/JavaScript debugger.*Ilse/);
  await protocol.send('Debugger.resume');
});

test('a frozen key keeps its value, until DevTools closes', async () => {
  const arrows = (): Promise<unknown> => page.evaluate(() => breakFixture.read(2, 'arrows'));
  await chooseForArrows('freeze');
  await panel.waitFor('[data-key=arrows] [data-testid=frozen]');
  await panel.edit('arrows', '4');
  await expect.poll(arrows).toBe(4);
  await shoot(2);
  await passTicks();
  expect(await arrows()).toBe(4);

  await devtools.close();
  await expect.poll(() => shoot(2).then(arrows)).toBe(0);
});

test('a saved recording opens by drop and by button with no game, and a bad file does not', async () => {
  await shoot(2);
  await passTicks();
  await press('save');
  await expect
    .poll(() => readdir(folder))
    .toEqual([expect.stringMatching(/^camp-[\d-]+\.boardsight$/)]);
  const saved = join(folder, (await readdir(folder))[0]);
  await page.close();

  await visit('about:blank');
  await panel.waitFor('[data-testid=no-game]');
  await drop(saved);
  await panel.select('Ilse');
  await expect.poll(() => panel.cell('arrows', 'value')).toBe('0');
  expect(await panel.texts('[data-testid=pause], [data-testid=break-when]')).toEqual([]);

  const bad = join(folder, 'notes.boardsight');
  await writeFile(bad, 'These are only some notes.');
  await drop(bad);
  await expect
    .poll(() => panel.text('file-error'))
    .toMatch(/notes.boardsight was not opened.*not a/);
  expect(await panel.cell('arrows', 'value')).toBe('0');

  await openByButton(saved);
  await expect.poll(() => panel.texts('[data-testid=game-picker] option')).toHaveLength(2);
});

import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/panel/main.ts';
import { openTab } from './tab.ts';

let browser: Browser;
let server: Served;
let page: Page;
let panel: ExtensionPanel;

beforeAll(async () => {
  [browser, server] = await Promise.all([launchBrowser(), serve('test/browser/fixtures/panel')]);
});
afterAll(() => Promise.all([browser?.close(), server?.close()]));

const id = (name: string): string => `[data-testid=${name}]`;
const cell = (key: string, name: string): string => `[data-key=${key}] ${id(name)}`;

const text = async (selector: string): Promise<string> => (await panel.texts(selector)).join('\n');
const shownTick = async (): Promise<number> => Number((await text(id('tick'))).replace(/\D/g, ''));
const gameTick = (): Promise<number> => page.evaluate(() => panelFixture.camp.ai.tick);

function valueInGame(key: string): Promise<unknown> {
  return page.evaluate((name) => {
    const board = panelFixture.camp.ai.boardOf(2)!;
    return board.get(board.layout.key(name));
  }, key);
}

async function open(query = '', selected: string | null = 'Ilse'): Promise<void> {
  page = await openTab(browser, server.url + query);
  panel = new ExtensionPanel(page.mainFrame());
  if (selected === null) return;
  await panel.click(`[data-name=${selected}]`);
  await panel.waitFor(`${id('board')}[data-name=${selected}]`);
}

test('the board shows every column, flashes what changes, and groups variables by scope', async () => {
  await open();
  await expect.poll(() => panel.texts(cell('clock', 'flash'))).toHaveLength(1);
  expect(await panel.texts(cell('arrows', 'flash'))).toEqual([]);
  expect(await text(cell('clock', 'writer'))).toBe('global sensor clock');
  expect(await text(cell('clock', 'age'))).toBe('now');
  expect(await panel.texts('[data-key=target] [data-testid]')).toEqual([
    'entity',
    'unset',
    '',
    '–',
    '–',
    '0',
    '1',
  ]);
  expect(await panel.texts(id('scope'))).toEqual(['Variables', 'Variables › guard tree › patrol']);
  await expect.poll(() => text(id('troubles'))).toMatch(/no path to the gate[^]*patrol refused/);
});

test('all six types are typed in and cleared, and no key reaches the game', async () => {
  await open();
  for (const [key, typed, value, shown] of [
    ['awake', 'FALSE', false, 'false'],
    ['arrows', '+2', 2, '2'],
    ['alert', '1e-1', 0.1, '0.1'],
    ['post', '{x: 1, y: 2, z: 3}', { x: 1, y: 2, z: 3 }, '1, 2, 3'],
    ['target', 'player', 0, 'Player #0'],
    ['stance', '"<b>low</b>"', '<b>low</b>', '<b>low</b>'],
  ] as const) {
    await panel.edit(key, typed);
    await expect.poll(() => text(cell(key, 'value'))).toBe(shown);
    expect(await valueInGame(key)).toEqual(value);
    expect(await text(cell(key, 'writer'))).toBe('edited here');
    await panel.waitFor(`[data-key=${key}]:focus`);
    await page.keyboard.press('Delete');
    await expect.poll(() => text(cell(key, 'value'))).toBe('unset');
  }
  expect(await page.evaluate(() => panelFixture.keys)).toEqual([]);
});

test('a draft and its error outlast updates of the very key being edited', async () => {
  await open();
  await panel.edit('clock', '0,5');
  const tick = await gameTick();
  await expect.poll(shownTick).toBeGreaterThan(tick + 5);
  expect(await text(id('edit-error'))).toMatch(/comma/);
  await page.keyboard.type('5');
  expect(
    await page.$eval(`>>> ${id('editor')}`, (input) => (input as HTMLInputElement).value),
  ).toBe('0,55');
  await page.keyboard.press('Escape');
  await expect.poll(() => panel.texts(id('editor'))).toEqual([]);
});

test('the keyboard alone finds an agent, pauses, edits, steps and resumes', async () => {
  await open('', null);
  await panel.waitFor(id('agent-row'));
  await page.keyboard.press('Tab');
  await page.keyboard.press('F8');
  await expect.poll(() => text(id('connection'))).toBe('Paused');
  await page.keyboard.press('Tab');
  await page.keyboard.type('/guard\n');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => text(id('board-name'))).toBe('Ilse');
  while ((await panel.texts('.key-line:focus')).length === 0) await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('\n41\n');
  await expect.poll(() => text(cell('arrows', 'value'))).toBe('41');
  const tick = await gameTick();
  await page.keyboard.press('F10');
  await expect.poll(shownTick).toBe(tick + 1);
  await panel.click(id('pause'));
  await expect.poll(shownTick).toBeGreaterThan(tick + 2);
});

test('ten thousand agents make only a screenful of rows, which sort, scroll and search', async () => {
  await open('?extras=9997');
  await expect.poll(() => text(id('schedule'))).toMatch(/^100 of 10,000 thought/);
  expect((await panel.texts(id('agent-row'))).length).toBeLessThan(60);
  await panel.click(id('sort-agent'));
  await expect
    .poll(async () => (await panel.texts(`${id('agent-row')} .agent`))[1])
    .toBe('idler-100');
  await panel.click('[data-name=idler-100]');
  await page.keyboard.press('End');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => text(`${id('agent-row')}[aria-selected=true] .agent`)).toBe('Osk');
  await page.keyboard.type('/idler-999');
  await expect.poll(() => text(id('agent-count'))).toBe('11 of 10,000');
  expect(await panel.texts(id('agent-row'))).toHaveLength(11);
});

test('the tabs show events, sensors, senses and declarations', async () => {
  await open('', 'watch');
  await panel.edit('alarm', 'true');
  await panel.click(id('tab-events'));
  await expect.poll(() => text(id('events'))).toMatch(/by the debugger, told wake up ×3/);
  await panel.click('[data-name=Ilse]');
  await panel.click(id('tab-sensors'));
  await expect.poll(() => text(`${id('could-be-global')}[data-name=wind]`)).toMatch(/addGlobal/);
  await expect.poll(() => text(`[data-name=wind] ${id('ran')}`)).toBe('now');
  await expect.poll(() => text(`[data-name=wind] ${id('changed')}`)).toMatch(/ s$/);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => text(id('verdict'))).toMatch(/Player #0 is not seen: out of range/);
  await panel.click(id('tab-declared'));
  await expect
    .poll(() => text('[data-in-force=false]'))
    .toMatch(/fishing.ts lost to mods\/combat.ts/);
});

test('the event log holds still while it is scrolled', async () => {
  await open();
  await panel.click(id('tab-events'));
  await expect.poll(async () => (await panel.texts(id('event'))).length).toBe(60);
  await page.$eval('>>> [aria-label=Events]', (log) => (log.scrollTop = 100));
  await panel.waitFor(id('follow'));
  const held = await text(id('events'));
  const tick = await shownTick();
  await expect.poll(shownTick).toBeGreaterThan(tick + 3);
  expect(await text(id('events'))).toBe(held);
  await panel.click(id('follow'));
  await expect.poll(() => text(id('events'))).not.toBe(held);
});

test('the selection survives a reload, and an ended game stays on show', async () => {
  await open();
  await page.reload();
  await panel.waitFor(`${id('board')}[data-name=Ilse]`);
  await page.evaluate(() => panelFixture.inspector.dispose());
  await expect.poll(() => text(id('ended'))).toMatch(/camp has ended/);
  expect(await text(cell('arrows', 'value'))).toBe('6');
});

test('styles cross in neither direction, names stay text, and a strict CSP is kept', async () => {
  await open();
  await expect.poll(() => text(id('agent-rows'))).toContain('<img src=x onerror=alert(1)>');
  const look = await page.$eval(`>>> ${id('board-name')}`, (name) => {
    const { fontSize, letterSpacing, textTransform } = getComputedStyle(name);
    return [fontSize, letterSpacing, textTransform];
  });
  expect(look).toEqual(['12px', 'normal', 'none']);
  expect(await page.$eval('#outside', (own) => getComputedStyle(own).marginTop)).toBe('40px');
  expect(await page.evaluate(() => panelFixture.breaches)).toEqual([]);
});

test.each([
  [550, 800],
  [1280, 300],
  [550, 300],
])('at %i by %i the board is in reach and nothing spills sideways', async (width, height) => {
  await open();
  await page.setViewport({ width, height });
  await expect
    .poll(async () => (await panel.texts(id('tab-board'))).length)
    .toBe(width + height < 1000 ? 1 : 0);
  await panel.edit('arrows', '3');
  await expect.poll(() => valueInGame('arrows')).toBe(3);
  const spills = await page.$$eval('>>> :is(.panel, .pane, .scroller)', (boxes) =>
    boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
  );
  expect(spills).toEqual([]);
});

test('mounting again replaces the panel and keeps the selection', async () => {
  await open();
  await page.evaluate(() => void panelFixture.mount());
  await panel.waitFor(`${id('board')}[data-name=Ilse]`);
  expect(await page.$$('boardsight-panel')).toHaveLength(1);
});

test('a silent channel gets advice, and disposing frees the element and the game', async () => {
  await open('?silent', null);
  await expect.poll(() => text(id('no-game'))).toMatch(/inspect\(ai\)\.connect/);
  await page.goto(server.url);
  await panel.click(id('pause'));
  await expect.poll(() => text(id('connection'))).toBe('Paused');
  const tick = await gameTick();
  await page.evaluate(() => panelFixture.panel.dispose());
  expect(await page.$eval('#dock', (dock) => dock.childNodes.length)).toBe(0);
  await expect.poll(gameTick).toBeGreaterThan(tick);
});

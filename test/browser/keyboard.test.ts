import type { KeyInput, Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { id, serveBrokenVillage } from './broken-village.ts';
import { ExtensionPanel } from './extension-panel.ts';

/** More presses than it takes to go round the panel. */
const MOST_PRESSES = 150;

const open = serveBrokenVillage();

function hasFocus(page: Page, selector: string): Promise<boolean> {
  return page.$eval(
    'boardsight-panel',
    (host, inner) => host.shadowRoot!.activeElement?.matches(inner) ?? false,
    selector,
  );
}

/** Presses a key until the focus is on such an element. */
async function reach(page: Page, selector: string, key: KeyInput = 'Tab'): Promise<void> {
  await new ExtensionPanel(page.mainFrame()).waitFor(selector);
  for (let presses = 0; !(await hasFocus(page, selector)); presses++) {
    if (presses === MOST_PRESSES) throw new Error(`${key} never reached ${selector}.`);
    await page.keyboard.press(key);
  }
}

async function use(page: Page, selector: string, key?: KeyInput): Promise<void> {
  await reach(page, selector, key);
  await page.keyboard.press('Enter');
}

async function openTab(page: Page, name: string): Promise<void> {
  await reach(page, '[role=tab]');
  await reach(page, id(`tab-${name}`), 'ArrowRight');
}

async function expectFocus(page: Page, selector: string): Promise<void> {
  await expect.poll(() => hasFocus(page, selector), { message: selector }).toBe(true);
}

test('a finding leads to its chain and its source, and the focus is never dropped', async () => {
  const { page, panel } = await open(1280, 600);
  await openTab(page, 'findings');
  await use(page, `[data-kind=competing-writers] ${id('ask')}`);
  await expectFocus(page, id('why'));

  await use(page, id('source'));
  await expectFocus(page, `${id('peek')} button`);
  await page.keyboard.press('Enter');
  await expectFocus(page, id('source'));

  await use(page, id('go-live'));
  await expect.poll(() => panel.text('tick')).toBe('Tick 1,800');
  await expectFocus(page, '*');
  await page.keyboard.press(',');
  await expect.poll(() => panel.text('tick')).toBe('Viewing tick 1,799');
});

test('every tab is reached, and its controls work', async () => {
  const { page, panel } = await open(1280, 600);
  await reach(page, '[aria-label=Agents]');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect.poll(() => panel.text('board-name')).toBe('guard-1');

  await openTab(page, 'decision');
  await use(page, `${id('candidate')} .pick`);
  await panel.waitFor(id('explanation'));
  for (const name of ['sensors', 'senses', 'declared']) {
    await openTab(page, name);
    await reach(page, '[role=tabpanel] .scroller');
  }
  await openTab(page, 'map');
  await use(page, id('map-follow'));
  await panel.waitFor(`${id('map-follow')}[aria-pressed=true]`);
  await reach(page, id('map'));
  await page.keyboard.press('ArrowLeft');
  await panel.waitFor(`${id('map-follow')}[aria-pressed=false]`);

  await openTab(page, 'events');
  await reach(page, '[role=group][aria-label=Events]');
  await use(page, `li:nth-child(3) ${id('ask')}`, 'ArrowDown');
  await expect.poll(() => panel.text('question')).toMatch(/^Why did .*guard-1/);
  await expectFocus(page, id('why'));
});

test('menus and the breakpoints work, and give the focus back', async () => {
  const { page, panel } = await open(1280, 600);
  await use(page, id('columns'));
  await use(page, id('column-hunger'), 'ArrowDown');
  await expectFocus(page, id('columns'));
  await use(page, id('sort-key\\:hunger'));
  await panel.waitFor('[aria-sort=ascending]');

  await reach(page, '[aria-label=Agents]');
  await page.keyboard.press('Home');
  await page.keyboard.press('h');
  await panel.waitFor(id('held'));
  await reach(page, id('key-row'));
  await reach(page, '[data-key=hunger]', 'ArrowDown');
  await use(page, id('key-menu'));
  await use(page, id('freeze'), 'ArrowDown');
  await panel.waitFor(id('frozen-keys'));
  await expectFocus(page, '[data-key=hunger], [data-key=hunger] *');

  await use(page, id('memory'));
  await use(page, id('keep-512'), 'ArrowUp');
  await expect.poll(() => panel.text('memory')).toContain('of 512 MB');

  await use(page, id('breakpoints'));
  await expectFocus(page, id('break-condition'));
  await page.keyboard.type('hunger > 2\n');
  await expect.poll(() => panel.text('armed')).toBe('1');
  await expectFocus(page, id('breakpoints'));
});

test('a condition is completed, searched for, walked through and left', async () => {
  const { page, panel } = await open(550, 850);
  await reach(page, id('filter'));
  await page.keyboard.type('job == farmer');
  await expect.poll(() => panel.texts(id('completion'))).toEqual(['"farmer"']);
  await page.keyboard.press('Enter');
  await expect.poll(() => panel.text('agent-count')).toMatch(/^\d+ of 24$/);

  await use(page, id('find'));
  await reach(page, '[aria-label=Results]');
  await page.keyboard.press('ArrowDown');
  await panel.waitFor(id('viewing'));
  await page.keyboard.press('Escape');
  await expectFocus(page, '[aria-label=Agents]');
});

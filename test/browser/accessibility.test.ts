import axe from 'axe-core';
import type { Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { id, serveBrokenVillage } from './broken-village.ts';

const TABS = ['why', 'decision', 'findings', 'events', 'sensors', 'senses', 'map', 'declared'];

const open = serveBrokenVillage();

/** What axe-core calls serious or critical in the panel as it stands, in either theme. */
async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found: string[] = [];
  for (const value of ['light', 'dark']) {
    await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
    const results = (await page.evaluate(
      `axe.run('#dock', { resultTypes: ['violations'] }).then(({ violations }) => violations)`,
    )) as axe.Result[];
    for (const { id: rule, impact, nodes } of results) {
      if (impact !== 'serious' && impact !== 'critical') continue;
      found.push(`${value}, ${rule}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }
  }
  return found;
}

async function expectClean(page: Page, state: string): Promise<void> {
  expect(await violations(page), state).toEqual([]);
}

test('the check sees into the panel', async () => {
  const { page } = await open(1280, 600);
  await page.$eval('>>> [data-testid=maximise]', (button) => {
    for (const name of ['aria-label', 'title']) button.removeAttribute(name);
  });
  expect(await violations(page)).toContainEqual(expect.stringMatching(/^dark, button-name/));
});

test('no tab has a serious fault, empty or with an agent selected', async () => {
  const { page, panel } = await open(1280, 600);
  for (const agent of [undefined, 'guard-1']) {
    if (agent) await panel.select(agent);
    for (const tab of TABS) {
      await panel.click(id(`tab-${tab}`));
      await panel.waitFor(`${id(`tab-${tab}`)}[aria-selected=true]`);
      await expectClean(page, `${tab} of ${agent ?? 'nobody'}`);
    }
  }
});

test('nor have scores, a plan, an open finding, the past, or a narrow panel', async () => {
  const { page, panel } = await open(550, 850);
  await panel.click(id('tab-decision'));
  for (const agent of ['Ilse', 'Emeric']) {
    await panel.click(id('filter'));
    await page.keyboard.type(`${agent}\n`);
    await expect.poll(() => panel.text('board-name')).toBe(agent);
    await panel.click(`${id('candidate')} .pick`);
    await panel.waitFor(id('explanation'));
    await expectClean(page, `the decision of ${agent}`);
    await panel.click('.wipe');
  }
  await panel.click(id('tab-findings'));
  await panel.click(`${id('finding')} .what`);
  await panel.waitFor(id('evidence'));
  await expectClean(page, 'an open finding');
  await panel.click(id('ask'));
  await panel.waitFor(id('why-step'));
  await expectClean(page, 'a chain in the past');

  await page.setViewport({ width: 800, height: 300 });
  await panel.click(id('tab-board'));
  await panel.waitFor(`[role=tabpanel] ${id('key-row')}`);
  await expectClean(page, 'the board as a tab');
});

test('nor has any menu, dialog or editor', async () => {
  const { page, panel } = await open(1280, 600);
  await panel.select('Ilse');
  const popups = [
    [id('columns'), '.menu:popover-open button'],
    [`[data-key=apples] ${id('key-menu')}`, '.menu:popover-open button'],
    [id('memory'), '.menu:popover-open button'],
    [id('source'), id('peek')],
    [`[data-key=apples] ${id('value')}`, id('editor')],
  ];
  for (const [opener, popup] of popups) {
    await panel.click(opener);
    await panel.waitFor(popup);
    await expectClean(page, opener);
    await page.keyboard.press('Escape');
    await expect.poll(() => panel.texts(popup)).toEqual([]);
  }

  await panel.click(id('breakpoints'));
  await panel.waitFor(`${id('break-condition')}:focus`);
  await page.keyboard.type('hunger > 2\n');
  await panel.waitFor(id('armed'));
  await panel.click(id('breakpoints'));
  await panel.waitFor(id('breakpoint'));
  await expectClean(page, 'the breakpoints');
});

test('nor have the filter, a search, the banners, or a panel with no game', async () => {
  const { page, panel } = await open(1280, 600);
  await panel.select('Ilse');
  await panel.choose('apples', 'freeze');
  await panel.click(`[data-name=Ilse] ${id('hold')}`);
  await panel.waitFor(id('held'));
  await panel.click(id('filter'));
  await page.keyboard.type('hunger > 0.6 && f');
  await panel.waitFor(id('completion'));
  await expectClean(page, 'completions, a held agent and a frozen key');
  await page.keyboard.press('Escape');
  await panel.waitFor(id('filter-error'));
  await expectClean(page, 'a mistake');
  await page.keyboard.type('atigue > 0');
  await panel.click(id('find'));
  await panel.click(id('result'));
  await expectClean(page, 'results');

  await page.evaluate(() => broken.inspector.dispose());
  await panel.waitFor(id('ended'));
  await expectClean(page, 'a game that has ended');
  await page.evaluate(() => broken.mountAlone());
  await panel.waitFor(id('no-game'));
  await expectClean(page, 'no game');
});

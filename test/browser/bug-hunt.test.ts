import type { Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { id, serveBrokenVillage } from './broken-village.ts';

const open = serveBrokenVillage();

/** How many such elements lie wholly inside the list that they scroll in. */
function countInView(page: Page, selector: string): Promise<number> {
  return page.$$eval(`>>> ${selector}`, (rows) => {
    const shown = rows.filter((row) => {
      const list = row.closest('.scroller')!.getBoundingClientRect();
      const { top, bottom } = row.getBoundingClientRect();
      return top >= list.top - 1 && bottom <= list.bottom + 1;
    });
    return shown.length;
  });
}

test("in a low panel, a finding's key comes into view, and Why names the other writer", async () => {
  const { page, panel } = await open(1440, 300);
  await panel.click(id('tab-findings'));
  await panel.click(`[data-kind=competing-writers] ${id('jump')}`);
  await expect.poll(() => countInView(page, '[data-key=hunger].asked')).toBe(1);
  await panel.click(`[data-kind=competing-writers] ${id('ask')}`);
  await expect.poll(() => panel.text('why')).toContain('previous change, by action eat');
});

test('a failed tree leads to the reason and the line of the child that failed', async () => {
  const { panel } = await open(1280, 600);
  await panel.click(id('tab-findings'));
  await panel.click(`[data-kind=stuck-failing] ${id('ask')}`);
  await expect
    .poll(() => panel.text('failed-before'))
    .toMatch(/reach for an apple failed: the tree is out of reach.*eat\.ts:\d+/);
});

test('the Decision tab opens on what runs, and walks link to their own lines', async () => {
  const { page, panel } = await open(1440, 300);
  await panel.select('Ilse');
  await panel.click(id('tab-decision'));
  const running = `${id('planner')}:first-child ${id('candidate')}[data-running=true]`;
  await expect.poll(() => countInView(page, running)).toBe(1);

  await panel.select('guard-1');
  await expect
    .poll(() => panel.texts(`${id('candidate')}[data-name=patrol] ${id('source')}`))
    .toEqual([expect.stringMatching(/^guard\.ts:/)]);
});

test('docked at the right, the list shows five agents, and the source is not cut', async () => {
  const { page, panel } = await open(550, 820);
  await panel.select('Ilse');
  await panel.waitFor(id('lane'));
  await expect.poll(() => countInView(page, id('agent-row'))).toBeGreaterThanOrEqual(5);

  await panel.click(id('source'));
  await panel.waitFor(`${id('peek')} li`);
  const overflows = await page.$$eval(`>>> ${id('peek')} li`, (lines) =>
    lines.map((line) => line.scrollWidth > line.clientWidth),
  );
  expect(overflows).not.toContain(true);
});

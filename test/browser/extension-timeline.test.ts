import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { formatNumber } from '../../runtime/protocol/format-value.ts';
import { checkout } from '../support/checkout.ts';
import { launchWithExtension, openPanel } from '../support/devtools.ts';
import { serve } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/timeline/witness.ts';
import { openStillVillage, startClock, stepVillage } from './still-village.ts';
import { openTab } from './tab.ts';
import { TimelineDriver } from './timeline-driver.ts';

const WITNESS = JSON.stringify(
  `/@fs/${join(checkout, 'test/browser/fixtures/timeline/witness.ts')}`,
);
const ILSE = 1;

test('the real panel, opened late, scrubs back, and the board and the overlay show that tick', async () => {
  const server = await serve('demo');
  onTestFinished(server.close);
  const { browser, close } = await launchWithExtension({ dock: 'bottom' });
  onTestFinished(close);
  const page = await openTab(browser);
  // A running game would slide the timeline along under the mouse.
  await openStillVillage(page, `${server.url}?panel=off&seed=1`);
  await stepVillage(page, 1);
  await page.evaluate(`import(${WITNESS}).then(({ watch }) => watch(village.ai))`);
  await stepVillage(page, 600);
  const noted = await page.evaluate((entity) => witness.note(entity), ILSE);
  await stepVillage(page, 600);
  const hunger = formatNumber(noted.values.hunger as number);

  const { panel: frame } = await openPanel(page);
  const panel = new ExtensionPanel(frame);
  const timeline = new TimelineDriver(frame);
  await panel.select('Ilse');
  await expect.poll(() => timeline.tick()).toBeGreaterThanOrEqual(noted.tick + 600);
  await panel.waitFor('[data-key=hunger]');
  expect(await panel.cell('hunger', 'value')).not.toBe(hunger);

  // A pixel is wider than a tick, so the arrows cover the rest of the way.
  await timeline.drag(noted.tick + 400, noted.tick);
  await panel.waitFor('[data-testid=viewing]');
  await startClock(page);
  const off = (await timeline.tick()) - noted.tick;
  expect(Math.abs(off)).toBeLessThan(10);
  for (let step = 0; step < Math.abs(off); step++) {
    await frame.page().keyboard.press(off > 0 ? 'ArrowLeft' : 'ArrowRight');
  }
  await expect.poll(() => timeline.tick()).toBe(noted.tick);
  expect(await panel.cell('hunger', 'value')).toBe(hunger);
  expect(await panel.cell('clock', 'value')).toBe(formatNumber(noted.values.clock as number));
  expect(await panel.text('running')).toContain(noted.doing);

  const seen = () => page.evaluate((entity) => witness.seen(entity), ILSE);
  await expect.poll(seen).toEqual({ ...noted, isPast: true });
  await page.evaluate(() => witness.painted.clear());
  const painted = () => page.evaluate(() => [...witness.painted].join('\n'));
  await expect
    .poll(painted)
    .toContain(`Showing the past · tick ${noted.tick.toLocaleString('en-US')}`);
  expect((await painted()).split('\n')).toContain(hunger);

  await panel.click('[data-testid=go-live]');
  await expect.poll(seen).toMatchObject({ isPast: false });
});

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Frame, Page } from 'puppeteer-core';
import { checkout } from '../../support/checkout.ts';
import { launchWithExtension, openPanel } from '../../support/devtools.ts';
import { run } from '../../support/run.ts';
import type { Hosts } from '../harness/hosts.ts';
import type { Measurement } from '../measure.ts';
import type { Settings } from '../suite.ts';
import type { Stretch } from './live-game.ts';

const WARM_UP_TICKS = 120;
const TIMED_TICKS = 360;

/** Puppeteer's own wait does not notice changes inside a shadow root. */
function waitFor(panel: Frame, selector: string): Promise<unknown> {
  const root = `document.querySelector('boardsight-panel')?.shadowRoot`;
  const options = { polling: 50, timeout: 120_000 };
  return panel.waitForFunction(`${root}?.querySelector('${selector}')`, options);
}

async function watchAnAgent(page: Page): Promise<Frame> {
  const { panel } = await openPanel(page);
  await waitFor(panel, '[data-testid=agent-row]');
  await panel.locator('>>> [data-testid=agent-row]').click();
  return panel;
}

async function gapsUpTo(panel: Frame, tick: number): Promise<number> {
  await waitFor(panel, `[data-testid=tick][data-tick="${tick}"]`);
  const text = await panel.$eval('>>> [data-testid=history]', (status) => status.textContent);
  return text.includes('no gaps') ? 0 : Number(/(\d+) gap/.exec(text)![1]);
}

/** A game at a tick a frame, bare or with the recorder, the overlay and the DevTools panel all on. */
export async function liveGame(
  hosts: Hosts,
  { agents, shape }: Settings,
  isDebugged: boolean,
): Promise<Measurement> {
  const extension = join(hosts.workshop.folder, 'extension');
  if (!existsSync(extension)) {
    await run(`npm run build:extension -- --outDir "${extension}"`, checkout);
  }
  const { browser, close } = await launchWithExtension({ extension });
  try {
    const page = await hosts.open(browser, 'page/live-game', { shape });
    await page.evaluate(`bench.start(${agents}, ${isDebugged})`);
    const panel = isDebugged ? await watchAnAgent(page) : undefined;
    await page.evaluate(`bench.run(${WARM_UP_TICKS})`);

    // The browser's count of all tasks, so that answering the panel between frames is included.
    const busy = async (): Promise<number> => (await page.metrics()).TaskDuration! * 1000;
    const before = await busy();
    const stretch = (await page.evaluate(`bench.run(${TIMED_TICKS})`)) as Stretch;
    const thread = (await busy()) - before - stretch.painting;
    return {
      checksum: stretch.checksum,
      'step, ms': stretch.stepping / TIMED_TICKS,
      'thread without painting, ms': thread / TIMED_TICKS,
      'painting, ms': stretch.painting / TIMED_TICKS,
      'ticks a second': (TIMED_TICKS * 1000) / stretch.elapsed,
      ...(panel && { gaps: await gapsUpTo(panel, stretch.tick) }),
    };
  } finally {
    await close();
  }
}

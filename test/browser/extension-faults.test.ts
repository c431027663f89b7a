import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { openRecording } from '../../runtime/debug.ts';
import {
  launchWithExtension,
  openPanel,
  showTab,
  type ExtendedBrowser,
} from '../support/devtools.ts';
import { megabytesOf } from '../support/page-memory.ts';
import { PATIENCE } from '../support/patience.ts';
import { serveBuilt } from '../support/serve-built.ts';
import type { Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openTab } from './tab.ts';

let served: Served;
let extended: ExtendedBrowser;
let downloads: string;
let page: Page;
let errors: string[];

beforeAll(async () => {
  downloads = await mkdtemp(join(tmpdir(), 'boardsight-downloads-'));
  [served, extended] = await Promise.all([
    serveBuilt('test/browser/fixtures/faults'),
    launchWithExtension({
      downloadBehavior: { policy: 'allow', downloadPath: downloads },
      // A tab in the background is to be treated as a user's would be.
      ignoreDefaultArgs: [
        '--disable-background-timer-throttling',
        '--disable-renderer-backgrounding',
      ],
    }),
  ]);
});
afterAll(() => Promise.all([extended.close(), served.close(), rm(downloads, { recursive: true })]));
beforeEach(async () => {
  errors = [];
  page = await openTab(extended.browser, served.url);
});
afterEach(() => {
  expect(errors).toEqual([]);
});

const game = () =>
  page.evaluate('game()') as Promise<{ tick: number; restored: boolean; behind: number[] }>;

async function goBack(): Promise<void> {
  await page.evaluate('history.back()');
  await expect.poll(game).toBeDefined();
}

async function show() {
  const { devtools, panel: frame } = await openPanel(page);
  devtools.on('pageerror', (error) => errors.push(String(error)));
  const panel = new ExtensionPanel(frame);
  await panel.select('counter-0');
  await expectLive(panel, 1);
  return { devtools, frame, panel };
}

/** The panel shows this run of the page, has caught up with it, and found nothing damaged. */
async function expectLive(panel: ExtensionPanel, run: number): Promise<void> {
  const { tick } = await game();
  await expect.poll(() => panel.cell('run', 'value')).toBe(String(run));
  const count = async () => Number((await panel.cell('count', 'value'))?.replaceAll(',', ''));
  await expect.poll(count).toBeGreaterThanOrEqual(tick);
  expect([await panel.text('connection'), await panel.text('damaged')]).toEqual([
    'Live',
    undefined,
  ]);
}

test('a page that leaves in the middle of its batches can be saved, and is followed when it comes back', async () => {
  const { panel } = await show();
  await page.goto(`${served.url}elsewhere.html`);
  await expect.poll(() => panel.text('ended')).toContain('can be saved');
  expect(await panel.text('damaged')).toBeUndefined();

  await panel.click('[data-testid=save]');
  await expect.poll(() => readdir(downloads)).toEqual([expect.stringMatching(/\.boardsight$/)]);
  const recording = await openRecording(
    await readFile(join(downloads, (await readdir(downloads))[0])),
  );
  const { lastTick } = recording;
  expect(lastTick).toBeGreaterThanOrEqual(100);
  expect(recording.changes(199, 'count').map(({ tick }) => tick)).toHaveLength(lastTick);

  // Chromium caches no page that holds an extension's frame, so this is a new run.
  await goBack();
  await expectLive(panel, 2);
});

test('a page that comes back from the back-forward cache is found, with its whole past', async () => {
  await page.goto(`${served.url}elsewhere.html`);
  const panel = new ExtensionPanel((await openPanel(page)).panel);
  await panel.waitFor('[data-testid=no-game]');
  await goBack();
  expect((await game()).restored).toBe(true);
  await panel.select('counter-0');
  await expectLive(panel, 1);
  expect(await panel.text('history')).toMatch(/Ticks 0 to .*no gaps/);
});

test.each(['closes', 'crashes'])(
  'a panel that %s lets its agent and its key go, and the next has the whole past',
  async (how) => {
    const { devtools, frame, panel } = await show();
    await panel.choose('count', 'freeze');
    await panel.waitFor('[data-testid=frozen-keys]');
    await panel.click('[data-name=counter-1] [data-testid=hold]');
    await expect.poll(game).toMatchObject({ behind: [0, 1] });

    if (how === 'crashes')
      await frame.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    else await devtools.close();
    await expect.poll(game).toMatchObject({ behind: [] });

    if (how === 'crashes') await devtools.close();
    const { panel: next } = await show();
    expect(await next.text('history')).toMatch(/Ticks 0 to .*no gaps/);
    expect([await next.text('held'), await next.text('frozen-keys')]).toEqual([
      undefined,
      undefined,
    ]);
  },
);

test('a panel catches up after its tab was in the background', async () => {
  const { panel } = await show();
  const other = await extended.browser.newPage();
  await other.bringToFront();
  await expect.poll(() => page.evaluate('document.hidden')).toBe(true);
  await page.evaluate('steps(500)');
  await other.close();
  await page.bringToFront();
  await expectLive(panel, 1);
  expect(await panel.text('history')).toContain('no gaps');
});

test('a panel that was hidden for longer than the game remembers says what it lacks', async () => {
  const { devtools, panel } = await show();
  await showTab(devtools, 'console');
  await page.evaluate('steps(12_000)');
  await showTab(devtools, 'chrome-extension://');
  await expectLive(panel, 1);
  expect(await panel.text('history')).toMatch(/\d gap|thinned up to/);
});

test(
  'a hundred reloads leave the panel with the last two runs and no more memory',
  { timeout: 10 * PATIENCE },
  async () => {
    const { frame, panel } = await show();
    const megabytes: number[] = [];
    for (let run = 2; run <= 101; run++) {
      await (run === 2 ? page.goto(`${served.url}?eager`) : page.reload());
      await expect.poll(() => panel.cell('run', 'value'), { interval: 20 }).toBe(String(run));
      if (run === 21 || run === 101) megabytes.push(await megabytesOf(frame));
    }
    await expectLive(panel, 101);
    expect(await panel.texts('[data-testid=game-picker] option')).toHaveLength(2);
    // The history of each run takes more than a megabyte.
    expect(megabytes[1] - megabytes[0]).toBeLessThan(8);
  },
);

import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from 'puppeteer-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { layCable } from '../support/cable.ts';
import { buildCli, startOpen, startServerGame } from '../support/cli.ts';
import { recordSampleGame } from '../support/sample-game.ts';
import { serve } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { clickOn, shown } from './shadow.ts';
import { openTab } from './tab.ts';

const { bin, folder } = await buildCli();
let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser.close());

async function visit(url: string) {
  const page = await openTab(browser);
  const errors: string[] = [];
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.goto(url);
  const textOf = async (testId: string) =>
    (await shown(page, testId)).evaluate((one) => one.textContent);
  const shoot = async (name: string) => {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/cli-${name}.png` });
  };
  return { page, errors, textOf, shoot };
}

test('a recording opens in the served panel', async () => {
  const file = join(folder, 'Größe #1.boardsight');
  await writeFile(file, await recordSampleGame().save());
  const { page, errors, textOf, shoot } = await visit((await startOpen(bin, file)).panel);

  expect(await textOf('connection')).toBe('Recording');
  expect(await textOf('game-picker')).toContain('Größe #1');
  await clickOn(page, 'agent-row');
  await expect.poll(() => textOf('board')).toContain('crouched');
  await shoot('recording');
  expect(errors).toEqual([]);
});

test("a Node server's game is edited and paused, and outlives a cut and a restart", async () => {
  const server = await startOpen(bin);
  const { page, textOf, shoot } = await visit(server.panel);
  await expect.poll(() => textOf('no-game')).toContain(`inspect(ai).dial('${server.dial[0]}');`);
  await shoot('waiting');
  const cable = await layCable(server.port);
  const game = startServerGame(cable.via(server.dial[0]));
  await clickOn(page, 'agent-row');
  await new ExtensionPanel(page.mainFrame()).edit('alert', 'NaN');
  await expect.poll(() => textOf('board')).toContain('edited here');
  await clickOn(page, 'pause');
  await expect.poll(game.lastLine).toBe('held');

  cable.cut();
  await expect.poll(game.lastLine).toMatch(/^\d+$/);
  await expect.poll(() => textOf('ended')).toContain('server is disconnected');
  await shoot('dropped');
  cable.mend();
  await expect.poll(() => textOf('connection')).toBe('Live');

  await server.stop();
  await page.waitForSelector('#offline', { visible: true });
  await startOpen(bin, '--port', String(server.port), '--token', server.token);
  await expect.poll(() => textOf('connection')).toBe('Live');
  const tick = Number(game.lastLine());
  await expect
    .poll(async () => Number((await textOf('tick')).replace(/\D/g, '')))
    .toBeGreaterThan(tick);
  expect(await textOf('history')).toMatch(/Ticks 0 to .*no gaps/);
  expect(await textOf('board')).toContain('NaN');
  expect(await page.$$('>>> [data-testid=game-picker] option')).toHaveLength(1);
});

test('for a read-only game the panel says so, and offers nothing that would change it', async () => {
  const server = await startOpen(bin);
  startServerGame(server.dial[0], 'read-only');
  const { page, errors, textOf, shoot } = await visit(server.panel);

  expect(await textOf('access')).toBe('Read-only');
  await clickOn(page, 'agent-row');
  await clickOn(page, 'value');
  await shown(page, 'key-row');
  await shoot('read-only');
  const offers = await (
    await shown(page, 'panel')
  ).$$eval('button, input', (all) =>
    all.map((one) => `${one.dataset.testid} ${one.textContent} ${one.ariaLabel}`),
  );
  const changes = /\b(pause|break|breakpoints|pin|hold|freeze|capture|editor)\b|^(step|clear) /i;
  expect(offers.filter((offer) => changes.test(offer))).toEqual([]);
  expect(errors).toEqual([]);
});

test("a page on another origin dials in, and its overlay follows the panel's playhead", async () => {
  const [server, site] = [await startOpen(bin), await serve('test/browser/fixtures/dial')];
  onTestFinished(site.close);
  const phone = await visit(`${site.url}#${server.dial[0]}`);
  const { page, errors, textOf } = await visit(server.panel);

  expect(await textOf('game-picker')).toContain(new URL(site.url).origin);
  await clickOn(page, 'agent-row');
  await shown(page, 'key-row');
  await expect
    .poll(async () => Number((await textOf('tick')).replace(/\D/g, '')))
    .toBeGreaterThan(2);
  await clickOn(page, 'previous-tick');
  await expect.poll(() => phone.page.title()).toBe('past');
  await phone.page.reload();
  await expect.poll(() => phone.page.title()).toBe('live');
  await expect.poll(() => textOf('connection')).toBe('Live');
  expect([...errors, ...phone.errors]).toEqual([]);
});

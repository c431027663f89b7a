import type { Browser, Page } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serveBuilt } from '../support/serve-built.ts';
import type { Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { ODD_NAMES } from './fixtures/faults/odd-names.ts';
import { openTab } from './tab.ts';

/** Keeps count of timers and frames that are due, and notes the text that each canvas is given. */
const SPIES = `
  window.due = new Set();
  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    const [begin, end] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = begin((time) => (start === 'setInterval' || due.delete(start + id), callback(time)), delay);
      due.add(start + id);
      return id;
    };
    window[stop] = (id) => (due.delete(start + id), end(id));
  }
  window.painted = { overlay: new Set(), panel: new Set() };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    const isOverlay = this.canvas.getRootNode().host?.localName === 'boardsight-overlay';
    painted[isOverlay ? 'overlay' : 'panel'].add(text);
    fillText.call(this, text, ...rest);
  };`;

let browser: Browser;
let served: Served;
let page: Page;
let panel: ExtensionPanel;
let mishaps: string[];

beforeAll(async () => {
  [browser, served] = await Promise.all([
    launchBrowser(),
    serveBuilt('test/browser/fixtures/faults'),
  ]);
});
afterAll(() => Promise.all([browser.close(), served.close()]));
beforeEach(async () => {
  mishaps = [];
  page = await openTab(browser);
  page.on('console', (message) => mishaps.push(message.text()));
  await page.evaluateOnNewDocument(SPIES);
  await page.goto(`${served.url}names.html`);
  panel = new ExtensionPanel(page.mainFrame());
});
afterEach(() => {
  expect(mishaps).toEqual([]);
});

const start = () => page.evaluate('window.parts = start(); play()');
const row = (index: number): string => `[data-testid=agent-row]#board-${index + 1}`;
const paintedOn = (where: string) => page.evaluate(`[...painted.${where}]`) as Promise<string[]>;

async function visitEveryTab(check: () => Promise<void>): Promise<void> {
  await panel.waitFor('[role=tab]');
  const testIds = await page.$$eval('>>> [role=tab]', (tabs) =>
    tabs.map((tab) => tab.getAttribute('data-testid')),
  );
  for (const testId of testIds) {
    await panel.click(`[data-testid=${testId}]`);
    await panel.waitFor(`[data-testid=${testId}][aria-selected=true]`);
    await check();
  }
}

test('odd names are text in the board, every tab, the overlay and the map', async () => {
  await start();
  for (const [index, name] of ODD_NAMES.entries()) {
    await panel.click(row(index));
    await expect.poll(() => panel.text('board-name')).toBe(name);
    expect(await panel.texts('[data-testid=value]')).toContain(name);
    await visitEveryTab(async () => {
      expect(await panel.texts('img')).toEqual([]);
      expect(await panel.text('panel')).not.toContain('could not be shown');
    });
    await panel.click('[data-testid=tab-map]');
    for (const where of ['overlay', 'panel']) {
      await expect
        .poll(() => paintedOn(where))
        .toContainEqual(expect.stringContaining(name.slice(0, 7)));
    }
  }
});

test('a right-to-left name reorders nothing around it', async () => {
  await start();
  for (const index of [6, 5, 1]) {
    await panel.click(`${row(index)} [data-testid=hold]`);
    await panel.waitFor(`${row(index)} [data-testid=held-mark]`);
  }
  const lefts = await page.$eval('>>> [data-testid=held] b', (sentence) =>
    ['Held', 'drawkcab', 'שומר', '__proto__', '.'].map((word) => {
      const node = [...sentence.childNodes].find(({ textContent }) => textContent!.includes(word))!;
      const range = new Range();
      range.setStart(node, node.textContent!.indexOf(word));
      range.setEnd(node, range.startOffset + 1);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((one, other) => one - other));
  await panel.click(row(4));
  await panel.click('[data-testid=tab-map]');
  await expect.poll(() => paintedOn('overlay')).toContain('friend: \u2068שומר\u2069');
});

test("a page's own panel and overlay go on after the back-forward cache, in the middle of a batch", async () => {
  await start();
  await page.evaluate(
    `addEventListener('pagehide', () => { for (let turn = 0; turn < 500; turn++) play(); })`,
  );
  await page.goto(`${served.url}elsewhere.html`);
  await page.evaluate('history.back()');
  await expect.poll(() => page.evaluate('ai.tick')).toBe(1002);
  await page.evaluate('painted.overlay.clear(); play()');
  await expect.poll(() => page.evaluate('painted.overlay.size')).toBeGreaterThan(0);
  const says = `document.querySelector('#dock > *').shadowRoot.querySelector('[data-testid=history]').textContent`;
  await expect.poll(() => page.evaluate(says)).toBe('Ticks 0 to 1,004, no gaps');
});

test('disposing leaves no listener, timer, frame, element or buffer, though the parts are kept', async () => {
  const session = await page.createCDPSession();
  const evaluate = async (expression: string) =>
    (await session.send('Runtime.evaluate', { expression })).result.objectId!;
  const leftovers = async () => {
    const listeners: string[] = [];
    for (const target of ['window', 'document', 'document.querySelector("canvas")', 'dock']) {
      const found = await session.send('DOMDebugger.getEventListeners', {
        objectId: await evaluate(target),
      });
      listeners.push(...found.listeners.map(({ type }) => `${type} on ${target}`));
    }
    await session.send('HeapProfiler.collectGarbage');
    const { backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return {
      listeners,
      due: await page.evaluate('[...due]'),
      elements: await page.evaluate('document.querySelectorAll("*").length'),
      holdsBuffers: backingStorageSize > 2 * 2 ** 20,
    };
  };
  const before = await leftovers();
  await start();
  await page.evaluate('for (let turn = 0; turn < 5000; turn++) play()');
  await panel.click(row(0));
  await visitEveryTab(async () => {});
  await panel.click('[data-testid=pause]');
  await expect.poll(() => panel.text('connection')).toBe('Paused');
  expect([before.holdsBuffers, (await leftovers()).holdsBuffers]).toEqual([false, true]);

  await page.evaluate('for (const part of parts) part.dispose()');
  await expect.poll(leftovers).toEqual(before);
  expect(await page.evaluate('ai.step(1)')).toBe(true);
});

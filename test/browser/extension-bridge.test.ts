import type { Frame, Page } from 'puppeteer-core';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { BRIDGE_PATH } from '../../runtime/protocol/knock.ts';
import {
  launchWithExtension,
  openPanel,
  showTab,
  type ExtendedBrowser,
} from '../support/devtools.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import { openTab } from './tab.ts';

// Two ports make two origins.
let games: Served;
let strangers: Served;
let extended: ExtendedBrowser;
let page: Page;

beforeAll(async () => {
  games = await serve('test/browser/fixtures/bridge');
  strangers = await serve('test/browser/fixtures/bridge');
  extended = await launchWithExtension();
});
afterAll(() => Promise.all([extended.close(), games.close(), strangers.close()]));
beforeEach(async () => {
  page = await openTab(extended.browser);
});

const stateOf = (game: Frame | Page): Promise<unknown> => game.evaluate('window.game?.()');
const bridgesOf = (game: Frame): string[] => game.childFrames().map((frame) => frame.url());

async function embed(url: string): Promise<Frame> {
  await page.evaluate(`stranger.embed('${url}').then(() => {})`);
  return page.waitForFrame(url);
}

async function showHoarder() {
  const { devtools, panel: frame } = await openPanel(page);
  const panel = new ExtensionPanel(frame);
  await panel.select('Hoarder');
  await expect.poll(() => panel.cell('gold', 'value')).toMatch(/4,?242/);
  return { devtools, frame, panel };
}

/** Waits for this many pings of a heartbeat, more than it takes to give up on a silent peer. */
async function outlastHeartbeat(panel: Frame): Promise<void> {
  await panel.evaluate(`new Promise((resolve) => {
    let pings = 0;
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      postMessage.call(this, message);
      if (message === 'boardsight:ping' && ++pings === 11) resolve();
    };
  })`);
}

describe('a game that the panel has paused', () => {
  async function pauseGame() {
    await page.goto(`${games.url}game.html`);
    const shown = await showHoarder();
    await shown.panel.click('[data-testid=pause]');
    await expect.poll(() => stateOf(page)).toMatchObject({ held: true });
    return shown;
  }

  test('stays paused while the panel is hidden and the page is at a breakpoint', async () => {
    const { devtools, frame, panel } = await pauseGame();
    const tick = await page.evaluate('tick()');
    await showTab(devtools, 'console');
    const session = await page.createCDPSession();
    await session.send('Debugger.enable');
    const paused = new Promise((resolve) => session.once('Debugger.paused', resolve));
    await session.send('Debugger.pause');
    await paused;
    await outlastHeartbeat(frame);
    await session.send('Debugger.resume');

    await showTab(devtools, 'chrome-extension://');
    await panel.edit('gold', '7');
    await expect.poll(() => stateOf(page)).toEqual({ gold: 7, held: true });
    expect(await page.evaluate('tick()')).toBe(tick);
  });

  test('runs again, with no bridge left in it, when DevTools closes', async () => {
    const { devtools } = await pauseGame();
    await devtools.close();

    await expect.poll(() => stateOf(page)).toMatchObject({ held: false });
    await expect.poll(() => bridgesOf(page.mainFrame())).toEqual([]);
  });

  test('runs again when the panel falls silent without a goodbye, as in a crash', async () => {
    const { frame } = await pauseGame();
    await frame.evaluate('BroadcastChannel.prototype.postMessage = () => {}');

    await expect.poll(() => stateOf(page)).toMatchObject({ held: false });
  });
});

test('the panel finds a game in a frame that comes late, and says when the frame has gone', async () => {
  await page.goto(`${strangers.url}stranger.html`);
  const panel = new ExtensionPanel((await openPanel(page)).panel);
  await expect.poll(() => panel.text('no-game')).toContain('inspect(');

  await embed(`${games.url}game.html`);
  await expect.poll(() => panel.text('connection')).toBe('Live');
  expect(await panel.text('game-picker')).toContain(new URL(games.url).origin);

  await page.$eval('iframe', (frame) => frame.remove());
  await expect.poll(() => panel.text('connection')).toBe('Ended');
});

test('the panel reaches a game under a strict Content Security Policy', async () => {
  await page.goto(`${games.url}strict.html`);
  const { panel } = await showHoarder();

  await panel.edit('gold', '7');
  await expect.poll(() => stateOf(page)).toMatchObject({ gold: 7 });
});

describe.each(['a page that embeds the game', 'another frame of the tab'])('%s', (who) => {
  let game: Frame;
  let stranger: Frame;

  beforeEach(async () => {
    const isTop = who.includes('embeds');
    await page.goto(`${(isTop ? strangers : games).url}stranger.html`);
    game = await embed(`${games.url}game.html`);
    stranger = isTop ? page.mainFrame() : await embed(`${strangers.url}stranger.html`);
  });

  test('can neither read nor change it', async () => {
    const { panel } = await showHoarder();
    await stranger.waitForFunction('stranger.hasKnock()');
    await stranger.evaluate('stranger.tryEveryRoute()');

    // The real panel works meanwhile, so there is something to overhear.
    await panel.edit('gold', '7');
    await expect.poll(() => panel.cell('gold', 'value')).toBe('7');
    await stranger.waitForFunction('stranger.rounds() > 20');
    await expect.poll(() => stranger.evaluate('stranger.heard()')).toContain('hello');

    expect(await stateOf(game)).toEqual({ gold: 7, held: false });
    expect(await panel.cell('gold', 'version')).toBe('2');
    // Its own bridge works, and brings it only the greeting that any would-be game gets.
    expect(await stranger.evaluate('stranger.heard()')).toEqual(['boardsight:open', 'hello']);
    expect(await stranger.evaluate('top[0].length')).toBe(0);
    const opened = bridgesOf(game).map((url) => url.split('#')[0]);
    expect(new Set(opened)).toEqual(new Set([extended.origin + BRIDGE_PATH]));
  });

  test('cannot take its place in the panel by posing under its name', async () => {
    const { panel } = await showHoarder();
    await stranger.waitForFunction('stranger.hasKnock()');
    await stranger.evaluate('stranger.poseAsGame()');
    await expect
      .poll(() => panel.texts('[data-testid=game-picker] option'))
      .toEqual([games, strangers].map(({ url }) => expect.stringContaining(new URL(url).origin)));

    await game.goto('about:blank');
    await expect.poll(() => panel.text('connection')).toBe('Ended');
    await stranger.evaluate('stranger.poseAsGame()');
    await expect.poll(() => panel.texts('[data-testid=game-picker] option')).toHaveLength(3);
    expect(await panel.text('connection')).toBe('Ended');
  });
});

test('forged knocks make a game open at most four frames, which it then removes', async () => {
  await page.goto(`${strangers.url}stranger.html`);
  const game = await embed(`${games.url}game.html`);
  let opened = 0;
  page.on('frameattached', () => opened++);
  await game.evaluate(`window.knocks = 0; addEventListener('message', () => knocks++)`);
  await page.evaluate((bridge) => {
    for (let name = 0; name < 50; name += 1) {
      window[0].postMessage({ boardsightKnock: `${bridge}#${name}` }, '*');
    }
  }, extended.origin + BRIDGE_PATH);
  await game.waitForFunction('knocks === 50');

  await expect.poll(() => opened).toBe(4);
  await expect.poll(() => bridgesOf(game)).toEqual([]);
  expect(opened).toBe(4);
});

test('a web page can fetch the bridge, and no other file of the extension', async () => {
  await page.goto(`${strangers.url}stranger.html`);
  const canFetch = (path: string): Promise<boolean> =>
    page.evaluate(
      (url) =>
        fetch(url).then(
          () => true,
          () => false,
        ),
      extended.origin + path,
    );

  expect(await canFetch(BRIDGE_PATH)).toBe(true);
  expect(await canFetch('/devtools/extension/panel.html')).toBe(false);
  expect(await canFetch('/manifest.json')).toBe(false);
});

import { expect, test } from 'vitest';
import { expectAligned, passFrames, useOverlayFixtures, wordsOn } from './overlay-page.ts';

const open = useOverlayFixtures();

test.each(['flat.html', 'flat.html?port', 'webgl.html'])(
  'on %s it shows all six types, variables, shared boards and senses, in the right place',
  async (path) => {
    const page = await open(path);
    const values = ['wolf', '0.92', 'running', 'true', '1', 'unset', 'target: wolf', 'lastSeen'];
    await expect
      .poll(() => wordsOn(page))
      .toEqual(
        expect.arrayContaining([...values, 'patrol', 'waypoint', 'watch', 'alarm', 'sees wolf']),
      );
    await expectAligned(page);
  },
);

test.each([
  ['a CSS size', 'canvas { width: 530px; height: 410px }'],
  ['a border and padding', 'canvas { border: 9px solid; padding: 7px 30px; margin: 20px }'],
  ['border-box sizing', 'canvas { box-sizing: border-box; width: 700px; padding: 40px }'],
  ['a scaled canvas', 'canvas { transform: scale(1.3, 0.8) }'],
  ['a scaled ancestor', 'main { transform: translate(30px, 9px) scale(0.7) }'],
  ['a zoomed ancestor', 'main { zoom: 1.25 }'],
  ['black bars', 'canvas { width: 1200px; height: 450px; object-fit: contain }'],
  ['a centring flex box', 'main { display: flex; justify-content: center; gap: 90px }'],
  ['a fixed, raised canvas', 'main { overflow: hidden } canvas { position: fixed; z-index: 9 }'],
  ['right-to-left text', 'body { direction: rtl }'],
])('it stays aligned under %s', async (_name, content) => {
  const page = await open();
  await page.addStyleTag({ content });
  await expectAligned(page);
});

test('it follows a resize and a new pixel ratio, and stays sharp', async () => {
  const page = await open();
  await page.addStyleTag({ content: 'canvas { width: 100vw; height: 100vh }' });
  await page.setViewport({ width: 700, height: 420, deviceScaleFactor: 2 });
  await expectAligned(page);
  const sheet = await page.$('boardsight-overlay >>> canvas');
  await expect
    .poll(() => sheet!.evaluate((canvas) => (canvas as HTMLCanvasElement).width))
    .toBe(1400);
});

test('it follows the scroll of the page and of a box, and keeps inside that box', async () => {
  const page = await open();
  await page.addStyleTag({
    content: 'main { margin: 300px 0 2000px; width: 600px; height: 350px; overflow: auto }',
  });
  await page.evaluate(() => {
    scrollTo(0, 200);
    document.querySelector('main')!.scrollTo(130, 90);
  });
  await expectAligned(page);
  const sheet = await page.$('boardsight-overlay >>> canvas');
  await expect.poll(() => sheet!.boundingBox()).toEqual({ x: 0, y: 100, width: 600, height: 350 });
});

test.each(['canvas', 'main'])('it stays aligned into and out of full screen on %s', async (tag) => {
  const page = await open();
  await page.$eval(tag, (element) => element.requestFullscreen());
  await expectAligned(page);
  await page.evaluate(() => document.exitFullscreen());
  await expectAligned(page);
});

test('while hidden it does no work, even when told to draw', async () => {
  const page = await open();
  await page.evaluate(() => {
    probe.overlay.toggle();
    Object.assign(probe, { projections: 0, words: [] });
    probe.overlay.draw();
  });
  await passFrames(page);
  expect(await page.evaluate(() => [probe.projections, probe.words])).toEqual([0, []]);
  expect(await page.$('boardsight-overlay')).toBeNull();
});

test('draw paints the present moment before it returns', async () => {
  const page = await open();
  const titles = await page.evaluate(() => {
    probe.select('Odo');
    probe.overlay.draw();
    return probe.words.map(({ text }) => text);
  });
  expect(titles).toContain('Odo');
});

test('a project that throws is reported once and switches the overlay off', async () => {
  const page = await open();
  const reports: string[] = [];
  page.on('console', (message) => void reports.push(message.text()));
  page.on('pageerror', (error) => void reports.push(String(error)));
  await page.evaluate(() => {
    probe.broken = true;
    probe.overlay.draw();
    probe.overlay.draw();
  });
  await passFrames(page);
  expect(reports).toEqual([expect.stringContaining('switched itself off')]);
  expect(await page.evaluate(() => probe.overlay.visible)).toBe(false);

  await page.evaluate(() => (probe.broken = false));
  await page.keyboard.press('Backquote');
  await expectAligned(page);
});

test.each([
  [{ canvas: null }, '"canvas" to be'],
  [{ project: null }, '"project" to be a function'],
  [{ key: '' }, '"key" to name a key'],
  [{ cards: -1 }, '"cards" to be a whole number'],
  [{ layers: { sense: false } }, 'no layer "sense". Its layers are agents, keys'],
])('the option %o is refused by name, and the overlay in use stays', async (options, message) => {
  const page = await open();
  const attempt = page.evaluate((given) => void probe.create(given), options);
  await expect(attempt).rejects.toThrow(message);
  expect(await page.evaluate(() => probe.overlay.visible)).toBe(true);
});

test('a second overlay replaces the first, and disposing leaves nothing behind', async () => {
  const page = await open();
  await page.evaluate(() => void (probe.overlay = probe.create()));
  await passFrames(page);
  expect(await page.$$('boardsight-overlay')).toHaveLength(1);

  await page.evaluate(() => probe.overlay.dispose());
  await page.keyboard.press('Backquote');
  await passFrames(page);
  expect(await page.$$('boardsight-overlay')).toHaveLength(0);
});

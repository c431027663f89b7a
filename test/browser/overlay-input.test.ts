import type { KeyInput, Page } from 'puppeteer-core';
import { expect, test } from 'vitest';
import { passFrames, useOverlayFixtures, wordsOn } from './overlay-page.ts';

const open = useOverlayFixtures();

const isVisible = (page: Page) => page.evaluate(() => probe.overlay.visible);
const heardBy = (page: Page) => page.evaluate(() => probe.heard.splice(0));
const statusOf = (page: Page) => page.evaluate(() => probe.chosen());

async function chord(page: Page, key: KeyInput): Promise<void> {
  await page.keyboard.down('Backquote');
  await page.keyboard.press(key);
  await page.keyboard.up('Backquote');
}

async function placeOf(page: Page, words: string): Promise<[number, number]> {
  await expect.poll(() => wordsOn(page)).toContain(words);
  const { x, y } = (await page.evaluate(() => probe.words)).find(({ text }) => text === words)!;
  return [x, y];
}

test.each([
  ['American', '`', 'Backquote'],
  ['German', 'Dead', 'Backquote'],
  ['French', '²', 'Backquote'],
  ['Russian', 'ё', 'Backquote'],
  ['British Mac', '`', 'IntlBackslash'],
])('the toggle key works on a %s keyboard', async (_layout, key, code) => {
  const page = await open();
  const session = await page.createCDPSession();
  for (const expected of [false, true]) {
    await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key, code });
    await session.send('Input.dispatchKeyEvent', {
      type: 'rawKeyDown',
      key,
      code,
      autoRepeat: true,
    });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
    expect(await isVisible(page)).toBe(expected);
  }
});

test('another toggle key can be chosen, and shortcuts with it are left alone', async () => {
  const page = await open('flat.html?key=F2');
  await page.keyboard.press('Backquote');
  await page.keyboard.down('Control');
  await page.keyboard.press('F2');
  await page.keyboard.up('Control');
  expect(await isVisible(page)).toBe(true);
  await page.keyboard.press('F2');
  expect(await isVisible(page)).toBe(false);
});

test('a digit toggles a layer only with the toggle key, and is otherwise the game’s', async () => {
  const page = await open();
  await page.keyboard.press('Digit2');
  await chord(page, 'Digit4');
  await chord(page, 'Digit9');
  await expect.poll(() => wordsOn(page)).not.toContain('sees wolf');
  expect(await wordsOn(page)).toContain('guard');
  expect(await heardBy(page)).toEqual(['Digit2', 'Backquote', 'Backquote', 'Digit9']);
});

test.each([
  ['an input', '<input>', undefined, true],
  ['a text area', '<textarea></textarea>', undefined, true],
  ['editable text', '<p contenteditable>text</p>', undefined, true],
  ['an input in an open shadow root', '<input>', 'open', true],
  ['an input in a closed shadow root', '<input>', 'closed', true],
  ['a slider', '<input type="range">', undefined, false],
  ['a button', '<button>go</button>', 'open', false],
] as const)(
  'the toggle key in %s is typing only if text goes there',
  async (_, html, mode, types) => {
    const page = await open();
    await page.evaluate(
      (markup, shadow) => {
        const host = document.body.appendChild(document.createElement('div'));
        const root = shadow ? host.attachShadow({ mode: shadow }) : host;
        root.innerHTML = markup;
        (root.firstElementChild as HTMLElement).focus();
      },
      html,
      mode,
    );
    await page.keyboard.press('Backquote');
    expect(await isVisible(page)).toBe(types);
  },
);

test('a click selects and a shift-click pins, for the panel too, and the game gets both', async () => {
  const page = await open();
  await page.mouse.click(124, 378);
  await page.keyboard.down('Shift');
  await page.mouse.click(680, 400);
  await page.keyboard.up('Shift');
  await page.mouse.click(30, 30);
  expect(await statusOf(page)).toMatchObject({ selected: 'Ilse', pinned: ['Odo'] });
  await expect.poll(() => wordsOn(page)).toEqual(expect.arrayContaining(['Ilse', 'Odo']));
  expect((await heardBy(page)).filter((type) => type === 'click')).toHaveLength(3);
});

test('a drag that ends on an agent picks nobody, and nor does a click while hidden', async () => {
  const page = await open();
  const legend = await placeOf(page, '2 Keys');
  await page.mouse.move(60, 380);
  await page.mouse.down();
  await page.mouse.move(120, 380);
  await page.mouse.up();
  await page.keyboard.press('Backquote');
  await page.mouse.click(120, 380);
  expect(await statusOf(page)).toMatchObject({ selected: null });

  await heardBy(page);
  await page.mouse.click(...legend);
  expect(await heardBy(page)).toContain('click');
});

test('a click on the legend toggles a layer and is kept from the game, in full screen too', async () => {
  const page = await open();
  await page.mouse.click(...(await placeOf(page, '2 Keys')));
  await expect.poll(() => wordsOn(page)).not.toContain('guard');

  await page.$eval('canvas', (canvas) => canvas.requestFullscreen());
  await expect.poll(async () => (await placeOf(page, '2 Keys'))[1]).toBeGreaterThan(500);
  await page.mouse.click(...(await placeOf(page, '2 Keys')));
  await expect.poll(() => wordsOn(page)).toContain('guard');
  expect(await heardBy(page)).toEqual([]);
});

test('a finger can pick, and pin from the legend', async () => {
  const page = await open();
  await page.touchscreen.tap(140, 380);
  await expect.poll(() => heardBy(page)).toContain('click');
  await page.touchscreen.tap(...(await placeOf(page, 'P Pin')));
  await expect.poll(() => statusOf(page)).toMatchObject({ selected: 'Ilse', pinned: ['Ilse'] });
  expect(await heardBy(page)).toEqual([]);
});

test('under pointer lock clicks are the game’s, and keys pick and pin the centre', async () => {
  const page = await open();
  await page.mouse.move(120, 380);
  await page.$eval('canvas', (canvas) => canvas.requestPointerLock());
  await placeOf(page, '0 Pick centre');
  await page.mouse.down();
  await page.mouse.up();
  await passFrames(page);
  expect(await statusOf(page)).toMatchObject({ selected: null });

  await chord(page, 'Digit0');
  await chord(page, 'KeyP');
  expect(await statusOf(page)).toMatchObject({ selected: 'guard', pinned: ['guard'] });
});

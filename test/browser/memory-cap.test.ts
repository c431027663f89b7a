import { expect, test } from 'vitest';
import { id, serveBrokenVillage } from './broken-village.ts';

const open = serveBrokenVillage();

test("mountPanel's keep caps the history, and a choice in the panel comes before it", async () => {
  const { page, panel } = await open(1280, 600);
  const megabytes = async (): Promise<number> => Number.parseFloat((await panel.text('memory'))!);
  expect(await panel.text('memory')).toMatch(/ MB of 256 MB$/);
  await page.evaluate(() => {
    for (let tick = 0; tick < 2200; tick++) broken.village.step();
  });
  await expect.poll(() => panel.text('tick')).toBe('Tick 4,000');
  expect(await megabytes()).toBeGreaterThan(10);

  await page.evaluate(() => broken.mount({ keep: 8 * 2 ** 20 }));
  await expect.poll(() => panel.text('tick')).toBe('Tick 4,000');
  expect(await panel.text('memory')).toMatch(/ MB of 8.0 MB$/);
  expect(await megabytes()).toBeLessThanOrEqual(8);

  await panel.click(id('memory'));
  await panel.click(id('keep-1024'));
  await page.reload();
  await expect.poll(() => panel.text('memory')).toMatch(/ of 1 GB$/);
  await page.evaluate(() => broken.mount({ keep: 8 * 2 ** 20 }));
  await expect.poll(() => panel.text('memory')).toMatch(/ of 1 GB$/);

  await panel.click(id('memory'));
  await panel.click(id('keep-8'));
  await page.reload();
  await expect.poll(() => panel.text('memory')).toMatch(/ of 256 MB$/);
});

test('a bad option is refused with its cause, and the panel that was there stays', async () => {
  const { page, panel } = await open(1280, 600);
  const cases = [
    ['{ keep: 512 }', 'such as 512 * 2 ** 20, not 512'],
    ['{ keep: "1 GB" }', 'not "1 GB"'],
    ['{ keep: NaN }', 'not NaN'],
    ['{ kep: 1e9 }', 'no option "kep"'],
    ['{ theme: "black" }', "theme is 'light' or 'dark'"],
  ];
  for (const [options, cause] of cases) {
    await expect(page.evaluate(`broken.mount(${options})`)).rejects.toThrow(cause);
  }
  expect(await panel.text('tick')).toBe('Tick 1,800');
});

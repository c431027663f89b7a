import type { Page } from 'puppeteer-core';

export type Colour = readonly [number, number, number];

/** The ring of the selected agent. */
export const RING: Colour = [138, 180, 248];

/** From one screenshot, the middle of what has each colour, in CSS pixels. Null if nothing has it. */
export async function findColours(page: Page, colours: Colour[]) {
  const shot = await page.screenshot({
    encoding: 'base64',
    captureBeyondViewport: false,
    optimizeForSpeed: true,
  });
  return page.evaluate(middles, shot, colours);
}

async function middles(shot: string, colours: Colour[]) {
  const image = await createImageBitmap(
    await (await fetch(`data:image/png;base64,${shot}`)).blob(),
  );
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
  context.drawImage(image, 0, 0);
  const { data } = context.getImageData(0, 0, image.width, image.height);
  return colours.map(([red, green, blue]) => {
    const columns: number[] = [];
    const rows: number[] = [];
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      const at = pixel * 4;
      if (Math.abs(data[at] - red) > 8 || Math.abs(data[at + 1] - green) > 8) continue;
      if (Math.abs(data[at + 2] - blue) > 8) continue;
      columns.push(pixel % image.width);
      rows.push(Math.floor(pixel / image.width));
    }
    // The middle of the extent holds still when a line or a dot covers part of the thing.
    const [x, y] = [columns, rows].map(
      (along) => (Math.min(...along) + Math.max(...along) + 1) / 2 / devicePixelRatio,
    );
    return rows.length > 0 ? { x, y } : null;
  });
}

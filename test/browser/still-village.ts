import type { Page } from 'puppeteer-core';

const STOP_THE_CLOCK = `Object.defineProperty(window, 'village', {
  configurable: true,
  set(village) {
    Object.defineProperty(window, 'village', { value: village });
    window.stepByHand = village.step.bind(village);
    village.step = () => true;
  },
})`;

/** Opens the village with its clock stopped, so that it has the same past on any machine. */
export async function openStillVillage(page: Page, url: string): Promise<void> {
  await page.evaluateOnNewDocument(STOP_THE_CLOCK);
  await page.goto(url);
  await page.waitForFunction('window.stepByHand');
}

/** Takes so many steps, or fewer if the debugger holds the game. */
export async function stepVillage(page: Page, steps: number): Promise<void> {
  await page.evaluate(`for (let left = ${steps}; left > 0 && stepByHand(); left--);`);
}

export async function startClock(page: Page): Promise<void> {
  await page.evaluate('delete village.step');
}

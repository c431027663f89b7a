import type { ElementHandle, Page } from 'puppeteer-core';
import { click } from './pointer.ts';

/** A part of the in-page panel. Waiting for visibility polls, where a plain wait misses a shadow root. */
export async function shown(page: Page, testId: string): Promise<ElementHandle> {
  return (await page.waitForSelector(`>>> [data-testid=${testId}]`, { visible: true }))!;
}

export function clickOn(page: Page, testId: string): Promise<void> {
  return click(page.mainFrame(), `[data-testid=${testId}]`);
}

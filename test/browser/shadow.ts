import type { ElementHandle, Page } from 'puppeteer-core';

/** A part of the in-page panel. Waiting for visibility polls, where a plain wait misses a shadow root. */
export async function shown(page: Page, testId: string): Promise<ElementHandle> {
  return (await page.waitForSelector(`>>> [data-testid=${testId}]`, { visible: true }))!;
}

export async function clickOn(page: Page, testId: string): Promise<void> {
  await shown(page, testId);
  await page.locator(`>>> [data-testid=${testId}]`).click();
}

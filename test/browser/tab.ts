import type { Browser, Page } from 'puppeteer-core';
import { expect, onTestFinished } from 'vitest';
import { PATIENCE } from '../support/patience.ts';

/** A tab that waits for a slow machine. Close it after use. */
export async function newTab(browser: Browser): Promise<Page> {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  // The first visit has Vite compile the whole debugger.
  page.setDefaultNavigationTimeout(2 * PATIENCE);
  return page;
}

/** A tab that closes with the test, and fails it if one of its scripts threw. */
export async function openTab(browser: Browser, url?: string): Promise<Page> {
  const page = await newTab(browser);
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    if (browser.connected && !page.isClosed()) await page.close();
    expect(errors).toEqual([]);
  });
  if (url) await page.goto(url);
  return page;
}

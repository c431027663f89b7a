import type { Browser, Page } from 'puppeteer-core';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { serve, type Served } from '../support/serve.ts';
import { ExtensionPanel } from './extension-panel.ts';
import type {} from './fixtures/broken-village/main.ts';
import { openTab } from './tab.ts';

export const id = (name: string): string => `[data-testid=${name}]`;

interface Visit {
  readonly page: Page;
  readonly panel: ExtensionPanel;
}

/** Serves a village with two bugs for the tests of one file. Returns the call that opens it. */
export function serveBrokenVillage(): (width: number, height: number) => Promise<Visit> {
  let browser: Browser;
  let server: Served;
  beforeAll(async () => {
    server = await serve('test/browser/fixtures/broken-village');
    browser = await launchBrowser();
  });
  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (width, height) => {
    const page = await openTab(browser);
    await page.setViewport({ width, height });
    await page.goto(server.url);
    const panel = new ExtensionPanel(page.mainFrame());
    await expect.poll(() => panel.text('tick')).toBe('Tick 1,800');
    await expect.poll(() => panel.text('tab-findings')).toBe('Findings2');
    return { page, panel };
  };
}

import type { Frame, Page } from 'puppeteer-core';
import { expect } from 'vitest';
import { openPanel } from '../support/devtools.ts';
import { ExtensionPanel } from './extension-panel.ts';

export async function devToolsPanel(page: Page): Promise<ExtensionPanel> {
  return new ExtensionPanel((await openPanel(page)).panel);
}

export async function expectGold(panel: ExtensionPanel, keeper: string, gold: number) {
  await panel.select(keeper);
  await expect.poll(() => panel.cell('gold', 'value')).toBe(String(gold));
}

export async function gamesIn(panel: ExtensionPanel): Promise<string[]> {
  const labels = await panel.texts('[data-testid=game-picker] option');
  return labels.map((label) => label.replace(/\p{Bidi_Control}/gu, ''));
}

/** Whether the overlay has drawn round the spot where the fixtures' agent stands, clear of the legend. */
export function marksAgent(frame: Frame | Page): Promise<boolean> {
  return frame.evaluate(() => {
    const sheet = document.querySelector('boardsight-overlay')?.shadowRoot?.querySelector('canvas');
    const spot = sheet?.getContext('2d')?.getImageData(134, 59, 32, 32);
    return spot?.data.some((byte) => byte > 0) ?? false;
  });
}

import type { Frame } from 'puppeteer-core';
import { expect } from 'vitest';
import { click, pointAt } from './pointer.ts';

/** What a user sees of a panel, in DevTools or in a page, and does to it, with real clicks and keys. */
export class ExtensionPanel {
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** The text of each element that matches, through the panel's shadow root. */
  texts(selector: string): Promise<string[]> {
    return this.#frame.evaluate((inner) => {
      const root = document.querySelector('boardsight-panel')?.shadowRoot;
      return [...(root?.querySelectorAll(inner) ?? [])].map((one) => one.textContent);
    }, selector);
  }

  async text(testId: string): Promise<string | undefined> {
    return (await this.texts(`[data-testid=${testId}]`)).at(0);
  }

  async cell(key: string, column: string): Promise<string | undefined> {
    return (await this.texts(`[data-key=${key}] [data-testid=${column}]`)).at(0);
  }

  /** Polls, because Puppeteer's own wait does not notice changes inside a shadow root. */
  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), { message: selector }).not.toEqual([]);
  }

  pointAt(selector: string): Promise<void> {
    return pointAt(this.#frame, selector);
  }

  click(selector: string): Promise<void> {
    return click(this.#frame, selector);
  }

  /** Picks an item from a key's menu. */
  async choose(key: string, item: string): Promise<void> {
    await this.click(`[data-key=${key}] [data-testid=key-menu]`);
    await this.click(`[data-testid=${item}]`);
  }

  /** Pauses and resumes. Commands keep their order, so the game has then obeyed all earlier ones. */
  async waitUntilObeyed(): Promise<void> {
    for (const state of ['Paused', 'Live']) {
      await this.click('[data-testid=pause]');
      await expect.poll(() => this.text('connection')).toBe(state);
    }
  }

  select(agent: string): Promise<void> {
    return this.click(`[data-testid=agent-row][data-name="${agent}"]`);
  }

  async edit(key: string, text: string): Promise<void> {
    await this.click(`[data-key=${key}] [data-testid=value]`);
    await this.waitFor('[data-testid=editor]:focus');
    await this.#frame.page().keyboard.type(`${text}\n`);
  }
}

import type { Frame } from 'puppeteer-core';
import { expect } from 'vitest';

/** What a user sees of the extension's panel, and does to it, with real clicks and keys. */
export class ExtensionPanel {
  readonly #frame: Frame;

  constructor(frame: Frame) {
    this.#frame = frame;
  }

  /** The text of each element that matches, through the panel's shadow root. */
  texts(selector: string): Promise<string[]> {
    return this.#frame.$$eval(`>>> ${selector}`, (all) => all.map((one) => one.textContent));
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

  async click(selector: string): Promise<void> {
    await this.waitFor(selector);
    await this.#frame.locator(`>>> ${selector}`).click();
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

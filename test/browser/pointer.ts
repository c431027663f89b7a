import type { ElementHandle, Frame } from 'puppeteer-core';
import { vi } from 'vitest';
import { PATIENCE } from '../support/patience.ts';

/**
 * Puts the mouse over a part of the panel, and waits until the part has felt it. For some frames
 * after a panel is shown, Chromium gives its input to the window of DevTools around it.
 */
export function pointAt(frame: Frame, selector: string): Promise<void> {
  return reach(frame, selector, 'pointermove');
}

/**
 * Clicks a part of the panel, once. If the part moves away before the press, that press is kept from
 * whatever took its place, and the mouse follows. A press that lands is never repeated.
 */
export function click(frame: Frame, selector: string): Promise<void> {
  return reach(frame, selector, 'pointerdown');
}

type Goal = 'pointermove' | 'pointerdown';

function reach(frame: Frame, selector: string, goal: Goal): Promise<void> {
  const attempt = async (): Promise<void> => {
    const part = (await frame.evaluateHandle(find, selector)) as ElementHandle;
    const watch = await part.evaluateHandle(watchPointer, selector);
    const expectFelt = (type: Goal): Promise<void> =>
      watch.evaluate((own, wanted) => own.expectFelt(wanted), type);
    try {
      await part.hover();
      await expectFelt('pointermove');
      if (goal === 'pointermove') return;
      const { mouse } = frame.page();
      await Promise.all([mouse.down(), mouse.up()]);
      await expectFelt('pointerdown');
    } finally {
      await watch.evaluate((own) => own.stop());
      // A handle would keep the panel from being collected.
      await Promise.all([watch.dispose(), part.dispose()]);
    }
  };
  return vi.waitFor(attempt, PATIENCE);
}

/** Runs in the page. For a button that shows only under the mouse, it gives the button's row. */
function find(selector: string): Element {
  const part = document.querySelector('boardsight-panel')?.shadowRoot?.querySelector(selector);
  if (!part) throw new Error(`The panel has no ${selector}.`);
  if (part.matches(':disabled')) throw new Error(`${selector} is disabled.`);
  if (part.checkVisibility({ visibilityProperty: true })) return part;
  const row = part.closest('[role=row]');
  if (!row) throw new Error(`${selector} is hidden.`);
  return row;
}

/** Runs in the page. */
function watchPointer(part: Element, selector: string) {
  const isWanted = part.matches(selector);
  const landings = new Map<string, Element>();
  const hasFelt = (type: string): boolean => isWanted && part.contains(landings.get(type) ?? null);
  const listening = new AbortController();
  let isPressed = false;
  const listener = (event: Event): void => {
    landings.set(event.type, event.composedPath()[0] as Element);
    // Noted at once, since the press may replace what it landed on.
    if (event.type === 'pointerdown') isPressed = hasFelt(event.type);
    if (event.type === 'pointermove' || isPressed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'click']) {
    addEventListener(type, listener, { capture: true, signal: listening.signal });
  }
  return {
    expectFelt(type: Goal): void {
      if (type === 'pointerdown' ? isPressed : hasFelt(type)) return;
      const instead = landings.get(type)?.outerHTML.slice(0, 200) ?? 'another frame';
      throw new Error(`The ${type} for ${selector} went to ${instead}.`);
    },
    stop: (): void => listening.abort(),
  };
}

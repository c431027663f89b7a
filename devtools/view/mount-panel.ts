import type { GameSource } from '../../runtime/protocol/link.ts';
import { checkOptions } from '../../runtime/values/checks.ts';
import { describe } from '../../runtime/values/describe.ts';
import { renderPanel } from './app.tsx';

export interface PanelOptions {
  /** By default, that of the system. */
  readonly theme?: 'light' | 'dark';
  /**
   * The most bytes of history to hold: 256 MB by default. A size chosen in the status bar comes
   * before it.
   */
  readonly keep?: number;
}

export interface MountedPanel {
  /** Removes the panel. A game that it paused runs on. */
  dispose(): void;
}

/** Anything less is a number of megabytes, given by mistake. */
const LEAST_KEEP = 2 ** 20;

const mounted = new WeakMap<Element, MountedPanel>();

/**
 * Puts the panel inside a page, with no extension. It fills the element, and replaces a panel that
 * is already there, so a module that is hot-reloaded makes no second one.
 */
export function mountPanel(
  source: GameSource,
  element: Element,
  options: PanelOptions = {},
): MountedPanel {
  if (!('postMessage' in Object(source) || 'open' in Object(source))) {
    throw new TypeError(
      `mountPanel takes the inspector that inspect(ai) returns, or a channel, not ${describe(source)}.`,
    );
  }
  if (element?.nodeType !== Node.ELEMENT_NODE) {
    throw new TypeError(`mountPanel needs an element to fill, not ${describe(element)}.`);
  }
  checkPanelOptions(options);
  mounted.get(element)?.dispose();
  const panel = renderPanel(element, { ...options, host: 'page' });
  mounted.set(element, panel);
  panel.offer(source, location.origin);
  return { dispose: () => panel.dispose() };
}

function checkPanelOptions(options: PanelOptions): void {
  checkOptions(options, 'mountPanel', ['theme', 'keep']);
  const { theme, keep } = options;
  if (theme !== undefined && theme !== 'light' && theme !== 'dark') {
    throw new RangeError(`theme is 'light' or 'dark', not ${describe(theme)}.`);
  }
  if (keep !== undefined && !(Number.isFinite(keep) && keep >= LEAST_KEEP)) {
    throw new RangeError(
      `keep is a number of bytes from 1 MB up, such as 512 * 2 ** 20, not ${describe(keep)}.`,
    );
  }
}

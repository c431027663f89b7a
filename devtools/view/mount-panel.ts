import type { GameSource } from '../../runtime/protocol/link.ts';
import { describe } from '../../runtime/values/describe.ts';
import { renderPanel } from './app.tsx';

export interface PanelOptions {
  /** By default, that of the system. */
  readonly theme?: 'light' | 'dark';
}

export interface MountedPanel {
  /** Removes the panel. A game that it paused runs on. */
  dispose(): void;
}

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
  mounted.get(element)?.dispose();
  const panel = renderPanel(element, { theme: options.theme, host: 'page' });
  mounted.set(element, panel);
  panel.offer(source, location.origin);
  return { dispose: () => panel.dispose() };
}

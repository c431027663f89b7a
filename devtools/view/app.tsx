import { signal } from '@preact/signals';
import { render } from 'preact';
import type { GameSource } from '../../runtime/protocol/link.ts';
import { HistoryCap } from '../model/history-cap.ts';
import { PanelModel } from '../model/panel-model.ts';
import { Frame, type Host, type Theme } from './frame.tsx';
import { isolate } from './isolate.ts';
import { keepFocus } from './keep-focus.ts';
import { pageSources, type SourceHost } from './source-host.ts';
import { SourcesProvider } from './source-link.tsx';
import { storedMemory } from './stored-memory.ts';
import { watchVisibility } from './watch-visibility.ts';

export type { Theme };

export interface RenderOptions {
  /** By default, that of the system. */
  readonly theme?: Theme;
  readonly host: Host;
  /** The bytes of history to hold for each game, until the user chooses otherwise. */
  readonly keep?: number;
  /** By default, the scripts of the panel's own origin. */
  readonly sources?: SourceHost;
}

export interface RenderedPanel {
  /** Listens for a game on a channel. The origin is shown beside the name that the game gives. */
  offer(channel: GameSource, origin: string): void;
  /** Opens a recording, as if it had been dropped on the panel. */
  open(file: File): Promise<void>;
  setTheme(theme: Theme | undefined): void;
  /** Removes the panel and lets go of every game that it holds. */
  dispose(): void;
}

/** Fills an element with the panel. */
export function renderPanel(element: Element, options: RenderOptions): RenderedPanel {
  const cap = new HistoryCap(storedMemory('localStorage'), options.keep);
  const model = new PanelModel(storedMemory('sessionStorage'), cap);
  const theme = signal(options.theme);
  const root = isolate(element, options.host);
  const stopWatching = watchVisibility(root.host, (visible) => (model.visible.value = visible));
  const stopKeeping = keepFocus(root);
  render(
    <SourcesProvider host={options.sources ?? pageSources} session={model.session}>
      <Frame model={model} theme={theme} host={options.host} />
    </SourcesProvider>,
    root,
  );
  return {
    offer: (channel, origin) => model.games.offer(channel, origin),
    open: (file) => model.games.files.open([file]),
    setTheme: (next) => void (theme.value = next),
    dispose() {
      stopWatching();
      stopKeeping();
      unmount(root);
      root.host.remove();
      model.dispose();
    },
  };
}

/**
 * Chromium's autofill keeps a form control after it has left the page, and Preact leaves handlers on
 * an element as its own properties. Together they would keep the whole history, so the tree is
 * taken apart.
 */
function unmount(root: ShadowRoot): void {
  const elements = root.querySelectorAll('*');
  render(null, root);
  for (const element of elements) {
    element.remove();
    for (const name of Object.keys(element)) Reflect.deleteProperty(element, name);
  }
}

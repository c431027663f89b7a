import browser from 'webextension-polyfill';
import type { Position } from '../model/stack-frames.ts';
import type { SourceHost } from '../view/source-host.ts';
import { readInPage } from './read-in-page.ts';

interface Resource {
  readonly url: string;
  /** `sm-script` is a file that DevTools took from a source map. */
  readonly type: string;
  getContent(use: (content: string | null, encoding: string) => void): void;
}

/** Firefox has neither of these calls. */
const { inspectedWindow, panels } = browser.devtools as {
  inspectedWindow: { getResources?(use: (resources: Resource[]) => void): void };
  panels: { openResource?(url: string, line: number, column: number): unknown };
};

function resources(): Promise<Resource[]> {
  return new Promise((resolve) => {
    if (inspectedWindow.getResources) inspectedWindow.getResources(resolve);
    else resolve([]);
  });
}

/** The scripts of the inspected tab. The extension itself fetches nothing. */
export const devToolsSources: SourceHost = {
  async script(url) {
    const all = await resources();
    const script = all.find((resource) => resource.url === url && resource.type === 'script');
    const text = script && (await new Promise<string | null>((use) => script.getContent(use)));
    return text || readInPage(url, await frameOf(url));
  },

  map: async (url) => readInPage(url, await frameOf(url)),

  async open({ frame, source }) {
    if (!panels.openResource) return false;
    const all = await resources();
    const typeAt = (url: string): string | undefined => all.find((one) => one.url === url)?.type;
    // `openResource` applies no map, so each file must be given a position of its own.
    let place: Position | undefined;
    if (typeAt(source.url) === 'sm-script') place = source;
    else if (typeAt(frame.url) === 'sm-script') place = { ...source, url: frame.url };
    else if (typeAt(frame.url) !== undefined) place = frame;
    if (place) panels.openResource(place.url, place.line - 1, place.column - 1);
    return place !== undefined;
  },
};

/** A frame of the tab that has the same origin as this address, if DevTools lists one. */
async function frameOf(url: string): Promise<string | undefined> {
  const start = `${new URL(url).origin}/`;
  return (await resources()).find((one) => one.type === 'document' && one.url.startsWith(start))
    ?.url;
}

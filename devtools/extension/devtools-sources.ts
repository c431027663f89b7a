import browser from 'webextension-polyfill';
import type { SourceHost } from '../view/source-host.ts';
import { readInPage } from './read-in-page.ts';

interface Content {
  getContent(use: (content: string | null) => void): void;
}

interface Resource extends Content {
  readonly url: string;
  /** `sm-script` is a file that DevTools took from a source map. */
  readonly type: string;
}

type Request = Content & { readonly request: { readonly url: string } };

/** Chromium's calls. Firefox lacks the two that are optional. */
const { inspectedWindow, network, panels } = browser.devtools as unknown as {
  network: { getHAR(use: (log: { entries: Request[] }) => void): void };
  inspectedWindow: { getResources?(use: (resources: Resource[]) => void): void };
  panels: { openResource?(url: string, line: number, column: number): unknown };
};

function resources(): Promise<Resource[]> {
  return new Promise((resolve) => {
    if (inspectedWindow.getResources) inspectedWindow.getResources(resolve);
    else resolve([]);
  });
}

/** The newest request for an address that DevTools saw. */
function requestFor(url: string): Promise<Request | undefined> {
  return new Promise((resolve) => {
    network.getHAR(({ entries }) =>
      resolve(entries.findLast(({ request }) => request.url === url)),
    );
  });
}

function contentOf(resource: Content): Promise<string | null> {
  return new Promise((resolve) => resource.getContent(resolve));
}

/** The scripts of the inspected tab. The extension itself fetches nothing. */
export const devToolsSources: SourceHost = {
  async script(url) {
    if (!inspectedWindow.getResources) return readInPage(url);
    const all = await resources();
    // A source may hide its script in the list. Fetching it again would then hide the source.
    const script =
      all.find((one) => one.url === url && one.type === 'script') ?? (await requestFor(url));
    const text = script && (await contentOf(script));
    return text || readInPage(url, await frameOf(url));
  },

  map: async (url) => readInPage(url, await frameOf(url)),

  async open({ frame, source, text }) {
    if (!panels.openResource) return false;
    const all = await resources();
    // `openResource` applies no map, and a dev server gives a script and its source one address.
    // It opens whichever DevTools met first, and that one is what is listed here.
    const written = all.find(({ url, type }) => url === source.url && type === 'sm-script');
    const compiled = all.find(({ url, type }) => url === frame.url && type !== 'sm-script');
    // After a hot update, DevTools has the newest source, in which an older line has moved.
    const isSame = written && (text === undefined || text === (await contentOf(written)));
    const place = isSame ? source : compiled && frame;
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

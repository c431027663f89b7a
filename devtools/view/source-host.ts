import type { ScriptReader, SourceLine } from '../model/source-finder.ts';

export type FoundLine = Extract<SourceLine, { is: 'line' }>;

/** What the place that the panel runs in can do with the game's source. */
export interface SourceHost extends ScriptReader {
  /** Shows a line in the browser's own tools. False if they cannot. */
  open?(line: FoundLine): Promise<boolean>;
}

/** The cache has the version that ran, which a dev server forgets once the file is edited. */
export const REREAD: RequestInit = { cache: 'force-cache', mode: 'same-origin' };

async function readOwn(url: string): Promise<string | undefined> {
  if (new URL(url).origin !== location.origin) return undefined;
  const response = await fetch(url, REREAD);
  return response.ok ? response.text() : undefined;
}

/** For a panel in the game's page, which reads the scripts of that page's origin alone. */
export const pageSources: SourceHost = { script: readOwn, map: readOwn };

import {
  FlattenMap,
  isIgnored,
  originalPositionFor,
  sourceContentFor,
  type TraceMap,
} from '@jridgewell/trace-mapping';
import type { HelperFrames } from './helper-frames.ts';
import {
  framesOf,
  isLibrary,
  isUnbundled,
  type Position,
  type StackFrame,
} from './stack-frames.ts';

/** How the panel's host gets at the game's scripts. Each read gives undefined if it may not. */
export interface ScriptReader {
  /** A script that the page has loaded. */
  script(url: string): Promise<string | undefined>;
  /** The map that such a script names. */
  map(url: string): Promise<string | undefined>;
}

/** The first frame of a stack that is the game's own, or the one that called that helper. */
export type SourceLine =
  /** `source` is in the file as it was written, whose `text` is given if it is known. */
  | {
      readonly is: 'line';
      readonly frame: StackFrame;
      readonly source: Position;
      readonly text: string | undefined;
    }
  /** The script or its map could not be read, so the frame's line may not be the source's. */
  | { readonly is: 'file'; readonly frame: StackFrame }
  /** The game and Boardsight are in one bundle, and no map tells them apart. */
  | { readonly is: 'bundled'; readonly frame: StackFrame }
  | { readonly is: 'none' };

type Script = { readonly map: TraceMap } | { readonly text: string } | undefined;

/** Finds the game's lines in the stacks of one run. It reads each script once. */
export class SourceFinder {
  readonly #reader: ScriptReader;
  readonly #isRunning: () => boolean;
  readonly #helpers: HelperFrames | undefined;
  readonly #scripts = new Map<string, Promise<Script>>();
  readonly #lines = new Map<string, Promise<SourceLine>>();

  /** With no running game nothing is read: an address may by now hold other code, or be a trap. */
  constructor(reader: ScriptReader, isRunning: () => boolean, helpers?: HelperFrames) {
    this.#helpers = helpers;
    this.#reader = reader;
    this.#isRunning = isRunning;
  }

  find(stack: string): Promise<SourceLine> {
    const shared = this.#helpers?.countIn(stack) ?? 0;
    const key = `${shared} ${stack}`;
    if (!this.#lines.has(key)) this.#lines.set(key, this.#search(framesOf(stack), shared));
    return this.#lines.get(key)!;
  }

  /** It passes over the game's frames among the first `shared`, while the game called them too. */
  async #search(frames: readonly StackFrame[], shared: number): Promise<SourceLine> {
    let top: string | undefined;
    let found: SourceLine | undefined;
    for (const [index, frame] of frames.entries()) {
      const script = await this.#scriptAt(frame.url);
      const map = script && 'map' in script ? script.map : undefined;
      const source = map ? sourceOf(map, frame) : frame;
      top ??= (source ?? frame).url;
      // What a map leaves out was made by the bundler.
      if (!source || isLibrary(source.url, top) || (map && isIgnored(map, source.url))) {
        if (found) break;
        continue;
      }
      found = script
        ? { is: 'line', frame, source, text: textOf(script, source) }
        : { is: 'file', frame };
      if (index >= shared) break;
    }
    if (found) return found;
    const [frame] = frames;
    return frame !== undefined && top === frame.url && !isUnbundled(top)
      ? { is: 'bundled', frame }
      : { is: 'none' };
  }

  #scriptAt(url: string): Promise<Script> {
    if (!this.#scripts.has(url) && this.#isRunning()) {
      // A map may be missing or broken, and a server may send a page in its place.
      this.#scripts.set(
        url,
        this.#read(url).catch(() => undefined),
      );
    }
    return this.#scripts.get(url) ?? Promise.resolve(undefined);
  }

  async #read(url: string): Promise<Script> {
    const text = await this.#reader.script(url);
    if (text === undefined) return undefined;
    const link = [...text.matchAll(/^\/\/[#@] sourceMappingURL=(\S+)\s*$/gm)].at(-1)?.[1];
    if (link === undefined) return { text };
    if (link.startsWith('data:')) return { map: new FlattenMap(inlineText(link), url) };
    const { href } = new URL(link, url);
    const json = await this.#reader.map(href);
    return json === undefined ? undefined : { map: new FlattenMap(json, href) };
  }
}

function textOf(script: NonNullable<Script>, { url }: Position): string | undefined {
  return 'text' in script ? script.text : (sourceContentFor(script.map, url) ?? undefined);
}

function sourceOf(map: TraceMap, frame: StackFrame): Position | undefined {
  const needle = { line: frame.line, column: Math.max(0, frame.column - 1) };
  const { source, line, column } = originalPositionFor(map, needle);
  return source === null ? undefined : { url: source, line, column: column + 1 };
}

/** Decoded here, because a page's CSP may forbid fetching even a data address. */
function inlineText(url: string): string {
  const comma = url.indexOf(',');
  const body = url.slice(comma + 1);
  if (!url.slice(0, comma).endsWith(';base64')) return decodeURIComponent(body);
  return new TextDecoder().decode(Uint8Array.from(atob(body), (byte) => byte.charCodeAt(0)));
}

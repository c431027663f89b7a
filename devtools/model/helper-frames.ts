import type { Writer } from '../../runtime/protocol/descriptions.ts';
import { framesOf } from './stack-frames.ts';

/**
 * A game's own helper, such as `go(name, place)`, makes many actions on one line. The line that
 * tells one of them from the rest is further up its stack.
 */
export class HelperFrames {
  readonly #sites: () => ReadonlyMap<Writer, string> | undefined;
  readonly #places = new Map<string, readonly string[]>();

  constructor(sites: () => ReadonlyMap<Writer, string> | undefined) {
    this.#sites = sites;
  }

  /** How many frames an action's stack shares with another action's before they part. */
  countIn(stack: string): number {
    const actions = [...(this.#sites() ?? [])].filter(([{ kind }]) => kind === 'action');
    const own = actions.find(([, site]) => site === stack)?.[0];
    if (own === undefined) return 0;
    const places = this.#placesOf(stack);
    let most = 0;
    for (const [{ name }, site] of actions) {
      if (name === own.name) continue;
      const others = this.#placesOf(site);
      most = Math.max(
        most,
        places.findIndex((place, at) => place !== others[at]),
      );
    }
    return most;
  }

  #placesOf(stack: string): readonly string[] {
    if (!this.#places.has(stack)) {
      this.#places.set(
        stack,
        framesOf(stack).map(({ url, line, column }) => `${url}:${line}:${column}`),
      );
    }
    return this.#places.get(stack)!;
  }
}

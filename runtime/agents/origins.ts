import { describe } from '../values/describe.ts';

/** Where a declaration comes from: a module's `import.meta`, or a string. */
export type Origin = string | { readonly url: string };

/** One evaluation of a module. */
interface Evaluation {
  readonly url: string;
  meta?: object;
}

/** What an origin is called in all of its evaluations: its URL, less a dev server's stamps. */
export function moduleOf(origin: Origin | undefined): string | undefined {
  if (origin === undefined) return undefined;
  if (typeof origin !== 'string' && (typeof origin !== 'object' || origin === null)) {
    throw new TypeError(`An origin is import.meta or a string, not ${describe(origin)}.`);
  }
  // A bundle that is no ES module has an empty `import.meta`, which then counts as no origin.
  // The rest of the query stays, since it is all that tells a page's inline scripts apart.
  return urlOf(origin)?.replace(/\?([^#]*)/, (_query, fields: string) => {
    const kept = fields.split('&').filter((field) => !/^[tv]=/.test(field));
    return kept.length === 0 ? '' : `?${kept.join('&')}`;
  });
}

function urlOf(origin: Origin): string {
  return typeof origin === 'string' ? origin : origin.url;
}

/** Tells a module's latest evaluation from its earlier ones. */
export class Evaluations {
  readonly #latest = new Map<string, Evaluation>();
  readonly #seen = new WeakSet<object>();

  /** Whether this is the `import.meta` of an evaluation that a later one has replaced. */
  isStale(module: string, origin: Origin): boolean {
    const meta = this.#latest.get(module)?.meta;
    if (meta === undefined || typeof origin === 'string') return false;
    return origin !== meta && this.#seen.has(origin);
  }

  /** Takes an origin as its module's latest evaluation. True if it was not that already. */
  enter(module: string, origin: Origin): boolean {
    const url = urlOf(origin);
    const meta = typeof origin === 'string' ? undefined : origin;
    const latest = this.#latest.get(module);
    const isSame = latest?.url === url && (!meta || !latest.meta || meta === latest.meta);
    this.#latest.set(module, { url, meta: isSame ? (meta ?? latest.meta) : meta });
    if (meta !== undefined) this.#seen.add(meta);
    return !isSame;
  }

  forget(module: string): void {
    this.#latest.delete(module);
  }
}

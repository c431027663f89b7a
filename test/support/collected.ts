import { setImmediate } from 'node:timers/promises';

/** The names of the targets that outlive several full collections. */
export async function survivors(refs: Record<string, WeakRef<object>>): Promise<string[]> {
  for (let round = 0; round < 3; round++) {
    // A WeakRef holds its target until the task that made or read it has ended.
    await setImmediate();
    globalThis.gc!();
  }
  return Object.keys(refs).filter((name) => refs[name].deref() !== undefined);
}

/** Weak references to the things that `make` returns, which nothing else then holds. */
export function weakly(make: () => Record<string, object>): Record<string, WeakRef<object>> {
  const entries = Object.entries(make()).map(
    ([name, thing]) => [name, new WeakRef(thing)] as const,
  );
  return Object.fromEntries(entries);
}

import type { Memory } from '../model/memory.ts';

/** A storage of the browser, backed by a map for where it is barred or full, as in a sandboxed frame. */
export function storedMemory(storage: 'sessionStorage' | 'localStorage'): Memory {
  const kept = new Map<string, string>();
  return {
    getItem(key) {
      try {
        return kept.get(key) ?? window[storage].getItem(key);
      } catch {
        return null;
      }
    },
    setItem(key, value) {
      kept.set(key, value);
      try {
        window[storage].setItem(key, value);
      } catch {
        // It then lasts as long as this panel.
      }
    },
  };
}

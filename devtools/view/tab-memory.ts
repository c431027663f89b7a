import type { Memory } from '../model/selection.ts';

/** `sessionStorage`, backed by a map for where it is barred or full, as in a sandboxed frame. */
export function tabMemory(): Memory {
  const kept = new Map<string, string>();
  return {
    getItem(key) {
      try {
        return kept.get(key) ?? sessionStorage.getItem(key);
      } catch {
        return null;
      }
    },
    setItem(key, value) {
      kept.set(key, value);
      try {
        sessionStorage.setItem(key, value);
      } catch {
        // It then lasts as long as this panel.
      }
    },
  };
}

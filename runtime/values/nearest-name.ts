import { closest, distance } from 'fastest-levenshtein';

/** The end of an error about an unknown name: the nearest known one, if there is any. */
export function suggest(name: string, known: readonly string[]): string {
  return known.length === 0 ? '' : ` Did you mean "${closest(String(name), known)}"?`;
}

/** A known name that differs from this one only in case, or by a few edits: at most two. */
export function nearMiss(
  name: string,
  known: readonly string[],
  edits: number,
): string | undefined {
  return known.find(
    (other) => distance(name.toLowerCase(), other.toLowerCase()) <= Math.min(2, edits),
  );
}

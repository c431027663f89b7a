import { closest } from 'fastest-levenshtein';

/** The end of an error about an unknown name: the nearest known one, if there is any. */
export function suggest(name: string, known: readonly string[]): string {
  return known.length === 0 ? '' : ` Did you mean "${closest(String(name), known)}"?`;
}

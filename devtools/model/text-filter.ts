/**
 * A test for text that holds every word of a search, in any case, and no word that was given with
 * a minus in front. Undefined for a search with no words, which lets everything through.
 */
export function textFilter(search: string): ((text: string) => boolean) | undefined {
  const words = fold(search)
    .split(/\s+/)
    .filter((word) => word !== '' && word !== '-');
  if (words.length === 0) return undefined;
  return (text) => {
    const folded = fold(text);
    return words.every((word) =>
      word.startsWith('-') ? !folded.includes(word.slice(1)) : folded.includes(word),
    );
  };
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

/** Embeddings, overrides and isolates, which reach past the end of the text that holds them. */
const REORDERING = /[\u202a-\u202e\u2066-\u2069]/g;

/** The right-to-left mark, and the blocks of the scripts that are written from right to left. */
const RIGHT_TO_LEFT =
  /[\u200f\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name as a part of a longer text, whose other words and numbers it must not reorder. */
export function isolated(name: string): string {
  const plain = name.replace(REORDERING, '');
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkout } from './checkout.ts';

export interface Sample {
  /** The line of the page that holds the opening fence, from 1. */
  readonly line: number;
  readonly code: string;
}

/** The TypeScript blocks of one of the checkout's Markdown pages. */
export function samplesIn(page: string): Sample[] {
  const text = readFileSync(join(checkout, page), 'utf8');
  return [...text.matchAll(/^ *```(?:ts|typescript)\r?\n(.*?)^ *```/gms)].map((match) => ({
    line: text.slice(0, match.index).split('\n').length,
    code: match[1],
  }));
}

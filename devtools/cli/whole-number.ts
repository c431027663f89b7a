import { InvalidArgumentError } from 'commander';

/** Reads an option's value. The panel shows ticks with commas, so those may be pasted. */
export function wholeNumber(text: string): number {
  if (/^\s*\+?(\d+|\d{1,3}(,\d{3})+)\s*$/.test(text)) return Number(text.replaceAll(',', ''));
  throw new InvalidArgumentError('It must be a whole number from 0 up.');
}

import type { ValueType } from '../../runtime/values/value-type.ts';

/** A piece of a sentence: plain words, or text with a style. */
export type Phrase =
  | string
  | {
      readonly text: string;
      readonly style: 'name' | 'quiet' | 'bad' | 'unset' | 'code' | ValueType;
    };

export const name = (text: string): Phrase => ({ text, style: 'name' });
export const quiet = (text: string): Phrase => ({ text, style: 'quiet' });
export const bad = (text: string): Phrase => ({ text, style: 'bad' });
export const code = (text: string): Phrase => ({ text, style: 'code' });
/** A condition reads like a clause, so inside a sentence it needs quotes. */
export const quoted = (text: string): Phrase => code(`“${text}”`);

/** Phrases with some words between each two. */
export function joined(phrases: readonly Phrase[], between: string): Phrase[] {
  return phrases.flatMap((phrase, place) => (place === 0 ? [phrase] : [between, phrase]));
}

import { describe } from '../../values/describe.ts';

/** Throws unless an option has one of its few values. */
export function checkChoice(option: string, value: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  const known = choices.map((choice) => `'${choice}'`).join(', ');
  throw new TypeError(`"${option}" is one of ${known}, not ${describe(value)}.`);
}

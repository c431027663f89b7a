import { describe } from './describe.ts';
import { suggest } from './nearest-name.ts';

/** Gives back a number that is 0 or more, `Infinity` included. `role` says where it was given. */
export function checkAmount(amount: number, role: string): number {
  if (typeof amount !== 'number' || !(amount >= 0)) {
    throw new RangeError(`${role} must be a number from 0 up, not ${describe(amount)}.`);
  }
  return amount;
}

/** Gives back a finite number above 0. */
export function checkSpan(span: number, role: string): number {
  if (!Number.isFinite(span) || span <= 0) {
    throw new RangeError(`${role} must be a finite number above 0, not ${describe(span)}.`);
  }
  return span;
}

/** Throws unless this is a whole number from 1 to `most`. */
export function checkCount(count: number, role: string, most = Infinity): void {
  if (!(count >= 1 && count <= most) || Math.floor(count) !== count) {
    const span = most === Infinity ? 'up' : `to ${most}`;
    throw new RangeError(`${role} is a whole number from 1 ${span}, not ${describe(count)}.`);
  }
}

/** Throws unless an option has one of its few values. */
export function checkChoice(value: string, role: string, choices: readonly string[]): void {
  if (choices.includes(value)) return;
  throw new TypeError(`${role} is one of '${choices.join("', '")}', not ${describe(value)}.`);
}

/** Throws unless this is a function. */
export function checkFunction(value: unknown, role: string): void {
  if (typeof value !== 'function') {
    throw new TypeError(`${role} must be a function, not ${describe(value)}.`);
  }
}

/** Refuses a misspelt option, which would otherwise silently get its default. */
export function checkOptions<Options extends object>(
  options: Options,
  owner: string,
  known: readonly (keyof Options & string)[],
): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`${owner} takes { ${known.join(', ')} }, not ${describe(options)}.`);
  }
  const stranger = Object.keys(options).find((name) => !known.some((other) => other === name));
  if (stranger !== undefined) {
    throw new TypeError(`${owner} has no option "${stranger}".${suggest(stranger, known)}`);
  }
}

/**
 * For an object in which a game may keep fields of its own. Refuses only one that has the type of a
 * missing part, and nearly its name.
 */
export function checkSpelling(
  given: object,
  owner: string,
  parts: readonly string[],
  type: 'function' | 'object',
): void {
  for (const name in given) {
    if (parts.includes(name) || typeof given[name as keyof object] !== type) continue;
    const meant = parts.find((part) => stemOf(part) === stemOf(name));
    if (meant !== undefined && !(meant in given)) {
      throw new TypeError(`${owner} has "${name}", which nothing uses. Did you mean "${meant}"?`);
    }
  }
}

/** `onStop` is `stop` and `sensor` is `sensors`, but `step` and `train` may be the game's own. */
function stemOf(name: string): string {
  return name.replace(/^on(?=[A-Z])|s$/g, '').toLowerCase();
}

/** The most keys that one layout may have. */
export const MAX_KEYS = 4096;

/** The most UTF-16 code units in a name, a note or a reason. */
export const MAX_NAME_LENGTH = 4096;

/** For a name that things are looked up by, which therefore cannot be cut to fit. */
export function checkNameLength(name: string, of: string): void {
  if (!(name.length > MAX_NAME_LENGTH)) return;
  throw new RangeError(
    `A ${of}'s name has at most ${MAX_NAME_LENGTH} characters, but ${describe(name)} has ${name.length}.`,
  );
}

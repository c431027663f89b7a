import type { MomentView } from '../../runtime/history/moment-view.ts';
import { describe } from '../../runtime/values/describe.ts';
import { suggest } from '../../runtime/values/nearest-name.ts';
import { MAX_SYMBOL_LENGTH } from '../../runtime/values/symbol.ts';
import { isInt, type Entity, type Value, type ValueType } from '../../runtime/values/value-type.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import { InputError, parseNumber, parseVector, tidy } from './parse-number.ts';

/** Where entities' names come from. */
export type Names = Pick<MomentView, 'entities' | 'nameOf'>;

const LONGEST_INPUT = 2048;
const QUOTED = /^(?:"(.*)"|'(.*)'|`(.*)`|[“„](.*)[”“]|‘(.*)’)$/s;

/** The value that typed or pasted text stands for. Throws an `InputError` if there is none. */
export function parseValue(type: ValueType, typed: string, names: Names): Value {
  const text = typed.trim();
  if (text === '') throw new InputError('Type a value, or use Clear to unset the key.');
  if (text.length > LONGEST_INPUT) throw new InputError('That is too long to be a value.');
  switch (type) {
    case 'bool':
      return parseBool(unquote(text) ?? text);
    case 'int':
      return parseInt32(unquote(text) ?? text);
    case 'float':
      return parseNumber(unquote(text) ?? text);
    case 'vector3':
      return parseVector(unquote(text) ?? text);
    case 'entity':
      return parseEntity(text, names);
    case 'symbol':
      return parseSymbol(text);
  }
}

/** A value in full, as text that `parseValue` reads back as the same value. */
export function exactText(type: ValueType, value: Value | undefined): string {
  if (value === undefined) return '';
  switch (type) {
    case 'bool':
    case 'int':
    case 'float':
      return `${value as boolean | number}`;
    case 'vector3': {
      const { x, y, z } = value as Vector3;
      return [x, y, z].map(shortestFloat32).join(', ');
    }
    case 'entity':
      return value === null ? 'null' : `#${value as number}`;
    case 'symbol': {
      const name = value as string;
      const isPlain = /^(?!["'`“„‘])\P{Cc}+$/u.test(name) && name === name.trim();
      return isPlain ? name : JSON.stringify(name);
    }
  }
}

function shortestFloat32(value: number): number {
  for (let digits = 1; digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}

/** What is inside a pair of quotes, or `undefined` if the text is not quoted. */
function unquote(text: string): string | undefined {
  const inside = QUOTED.exec(text)?.slice(1).join('');
  if (inside === undefined || !text.startsWith('"')) return inside;
  try {
    return JSON.parse(text) as string;
  } catch {
    // Not every backslash is an escape.
    return inside;
  }
}

function parseBool(text: string): boolean {
  const word = tidy(text);
  if (['true', '1', 'yes', 'on'].includes(word)) return true;
  if (['false', '0', 'no', 'off'].includes(word)) return false;
  throw new InputError(`${describe(text)} is not a bool. Type true or false.`);
}

function parseInt32(text: string): number {
  const number = parseNumber(text) + 0;
  if (isInt(number)) return number;
  throw new InputError(
    Number.isInteger(number)
      ? `${text} does not fit in 32 bits, which hold -2147483648 to 2147483647.`
      : `${text} is not a whole number.`,
  );
}

function parseSymbol(text: string): string {
  const name = unquote(text) ?? text;
  if (name.length <= MAX_SYMBOL_LENGTH) return name;
  throw new InputError(`A symbol has at most ${MAX_SYMBOL_LENGTH} characters, not ${name.length}.`);
}

function parseEntity(text: string, names: Names): Entity | null {
  const quoted = unquote(text);
  if (quoted === undefined) {
    const id = /^#\s*([+-]?\d+)$/.exec(tidy(text));
    if (id !== null) return parseInt32(id[1]);
    if (tidy(text) === 'null') return null;
  }
  const name = quoted ?? text;
  const named = entitiesNamed(name, names);
  // A bare id, or a name and an id as the board shows them.
  const id = quoted === undefined ? /(?:^|\s#)([+-]?\d+)$/.exec(tidy(text)) : null;
  const found = [...new Set(id === null ? named : [...named, parseInt32(id[1])])];
  if (found.length === 1) return found[0];
  if (found.length > 1) {
    const ids = found.slice(0, 5).map((entity) => `#${entity}`);
    const more = found.length > ids.length ? ' and others' : '';
    throw new InputError(`${describe(name)} could be ${ids.join(', ')}${more}. Type the #id.`);
  }
  const known = names.entities.flatMap((entity) => names.nameOf(entity) ?? []);
  throw new InputError(
    `No entity named ${describe(name)} is known.${suggest(name, known)} An #id or null works too.`,
  );
}

function entitiesNamed(name: string, names: Names): Entity[] {
  const fold = (text: string | undefined): string | undefined => text?.normalize().toLowerCase();
  const exact = names.entities.filter((entity) => names.nameOf(entity) === name);
  const folded = fold(name);
  return exact.length > 0
    ? exact
    : names.entities.filter((entity) => fold(names.nameOf(entity)) === folded);
}

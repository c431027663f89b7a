import { describe } from '../../runtime/values/describe.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';

/** Text that is no value of the key's type. The message says why, and what to type. */
export class InputError extends Error {}

const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?=f?$)/;
const RADIX = /^0(?:x[\da-f]+|b[01]+)$/;
const THOUSANDS = /^[1-9]\d{0,2}(?:(?:,\d{3}){2,}(?:\.\d*)?|,\d{3}\.\d*)$/;
const AXES = ['x', 'y', 'z'] as const;

/** Undoes what word processors, input methods and source code add to a pasted number. */
export function tidy(text: string): string {
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/[,;]$/, '')
    .trim()
    .toLowerCase();
}

export function parseNumber(text: string): number {
  const [, sign, rest] = /^([+-]?)\s*(.*)$/s.exec(tidy(text))!;
  const digits = rest.replace(/(?<=\d)_(?=\d)/g, '');
  const signed = (size: number): number => (sign === '-' ? -size : size);
  if (digits === 'nan') return NaN;
  if (['infinity', 'inf', '∞'].includes(digits)) return signed(Infinity);
  if (RADIX.test(digits)) return signed(Number(digits));

  const decimal = DECIMAL.exec(THOUSANDS.test(digits) ? digits.replaceAll(',', '') : digits);
  const quoted = describe(text.trim());
  if (decimal !== null) {
    const size = Number(decimal[0]);
    if (size === Infinity) throw new InputError(`${quoted} is too large for a number.`);
    return signed(size);
  }
  if (/^\d+,\d+$/.test(digits)) {
    const [asFraction, asWhole] = ['.', ''].map((mark) =>
      signed(Number(digits.replace(',', mark))),
    );
    const choices = /,\d{3}$/.test(digits) ? `${asFraction} or ${asWhole}` : asFraction;
    throw new InputError(
      `The comma in ${quoted} is ambiguous. Decimals take a point: type ${choices}.`,
    );
  }
  throw new InputError(`${quoted} is not a number.`);
}

/** Two or three numbers, bare, in brackets, after a type's name, or labelled with their axes. */
export function parseVector(text: string): Vector3 {
  const whole = tidy(text);
  const inside = (/^[\w\s.$]*[([{<](.*)[)\]}>]$/s.exec(whole)?.[1] ?? whole).trim();
  const parts = /[:=]/.test(inside) ? labelledParts(inside) : listedParts(inside);
  const [x, y, z = 0] = parts.map((part) => {
    const number = parseNumber(part);
    if (Number.isFinite(number) && !Number.isFinite(Math.fround(number))) {
      throw new InputError(`${part} is too large for a vector, which holds 32-bit floats.`);
    }
    return number;
  });
  return { x, y, z };
}

function listedParts(text: string): string[] {
  const list = tidy(text).replace(/([+-])\s+/g, '$1');
  if (/\d,\d/.test(list) && /[\s;]/.test(list)) {
    throw new InputError(
      `The commas in ${describe(text)} are ambiguous. Decimals take a point, as in 1.5, 2, 0.`,
    );
  }
  const parts = list.split(/\s*[,;]\s*|\s+/);
  if (parts.length < 2 || parts.length > 3 || parts.includes('')) {
    throw new InputError('A vector takes two or three numbers, as in 1.5, 2, 0.');
  }
  return parts;
}

function labelledParts(text: string): string[] {
  const [before, ...pieces] = text.split(/["']?\b_?([a-z]\w*)["']?\s*[:=]/);
  const fields = new Map<string, string>();
  for (let at = 0; at < pieces.length; at += 2) {
    if (fields.has(pieces[at])) throw new InputError(`${pieces[at]} is given twice.`);
    fields.set(pieces[at], pieces[at + 1]);
    // An engine's vector may print with flags beside its axes, but a stray number is a mistake.
    if (!/^[xyz]$/.test(pieces[at]) && !/true|false/.test(pieces[at + 1])) {
      throw new InputError(`A vector has x, y and z, but no ${pieces[at]}.`);
    }
  }
  // A 2D engine's vector has no z, and a point on the ground of a 3D one may have no y.
  if (before.trim() !== '' || AXES.filter((axis) => fields.has(axis)).length < 2) {
    throw new InputError('A vector takes at least two of x, y and z, as in {x: 1, y: 2, z: 3}.');
  }
  return AXES.map((axis) => fields.get(axis) ?? '0');
}

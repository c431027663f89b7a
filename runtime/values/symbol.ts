import CRC32 from 'crc-32';
import { describe } from './describe.ts';

declare const brand: unique symbol;

/** The unsigned CRC-32 of a symbol's UTF-8 name. */
export type SymbolId = number & { readonly [brand]: true };

/** How many different symbols a program may make. */
export const MAX_SYMBOLS = 65_536;
/** The longest name of a symbol, in UTF-16 code units. */
export const MAX_SYMBOL_LENGTH = 256;

const ids = new Map<string, SymbolId>([['', 0 as SymbolId]]);
const names = new Map<number, string>([[0, '']]);

// Symbols seen lately, by their low bits. Half of all ids are too large to be keys with no boxing.
export const RECENT_MASK = 1023;
export const recentIds = new Float64Array(RECENT_MASK + 1);
const recentNames = Array.from(recentIds, () => '');

/** Every symbol's name, oldest first. */
export const vocabulary: string[] = [''];

/** The id of a name: the same in every run. */
export function symbol(name: string): SymbolId {
  return ids.get(name) ?? coin(name);
}

/** The name that `symbol` made this id from, or `undefined` if it made no such id. */
export function symbolName(id: SymbolId): string;
export function symbolName(id: number): string | undefined;
export function symbolName(id: number): string | undefined {
  const slot = id & RECENT_MASK;
  return recentIds[slot] === id ? recentNames[slot] : lookUp(id);
}

function lookUp(id: number): string | undefined {
  const name = names.get(id);
  if (name === undefined) return undefined;
  recentIds[id & RECENT_MASK] = id;
  return (recentNames[id & RECENT_MASK] = name);
}

function coin(name: string): SymbolId {
  if (typeof name !== 'string') {
    throw new TypeError(`A symbol is made from a string, not from ${describe(name)}.`);
  }
  if (name.length > MAX_SYMBOL_LENGTH || ids.size >= MAX_SYMBOLS) {
    throw new RangeError(
      `Cannot make the symbol ${describe(name)}: symbols are a vocabulary of at most ` +
        `${MAX_SYMBOLS} names of up to ${MAX_SYMBOL_LENGTH} characters, not free text.`,
    );
  }
  const id = (CRC32.str(name) >>> 0) as SymbolId;
  const rival = names.get(id);
  if (rival !== undefined) {
    throw new Error(`The symbols "${rival}" and "${name}" have the same hash. Rename one of them.`);
  }
  ids.set(name, id);
  names.set(id, name);
  vocabulary.push(name);
  return id;
}

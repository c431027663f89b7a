import { parseExpressionAt, type Expression } from 'acorn';
import { describe } from '../values/describe.ts';
import { ConditionError } from './condition-error.ts';

/** The most characters in a condition. */
export const MAX_LENGTH = 1000;
/** The most brackets that may be open at once. */
export const MAX_DEPTH = 32;

const OPTIONS = { ecmaVersion: 2022, preserveParens: true } as const;

/** A string in straight quotes, or else one with a curly quote at either end. */
const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|["“”„][^"“”]*["“”]|['‘’][^'‘’]*['‘’]/gsu;
/** The panel shows an entity as `#12`, and pasted text brings invisible marks along. */
const FILLER = /#(?=[-−–]?\d)|[\u200b\u200e\u200f\u2060\u2066-\u2069]/;
const DASH = /[−–]/;
const TYPOGRAPHY = new RegExp(`${STRING.source}|(${FILLER.source})|(${DASH.source})`, STRING.flags);

/** What other languages and keyboards have, with JavaScript's way to say it. */
const SPELLINGS = new Map([
  ['=', '=='],
  ['and', '&&'],
  ['&', '&&'],
  ['or', '||'],
  ['|', '||'],
  ['not', '!'],
  ['is', '=='],
  ['<>', '!='],
  ['≠', '!='],
  ['=>', '>='],
  ['≥', '>='],
  ['=<', '<='],
  ['≤', '<='],
]);
/** The keywords that a condition may use. */
const VALUES = new Set(['this', 'true', 'false', 'null']);
const WORD_OR_OPERATOR = /[\p{ID_Continue}$.]+|[=!<>]=+|=[<>]|<>|&&|\|\||\S/gu;

/** The syntax tree of a condition. Its positions are those of the text as typed. */
export function parse(typed: string): Expression {
  checkText(typed);
  const text = straighten(typed);
  const code = blankStrings(text);
  checkBrackets(code);

  let tree: Expression;
  try {
    tree = parseExpressionAt(text, 0, OPTIONS);
  } catch (error) {
    throw syntaxError(typed, code, (error as { pos: number }).pos);
  }
  const rest = text.slice(tree.end).search(/[^\s;]/);
  if (rest >= 0) throw syntaxError(typed, code, tree.end + rest);
  return tree;
}

/** Whether a name can stand alone, which a keyword such as `class` cannot. */
export function isIdentifier(name: string): boolean {
  try {
    const tree = parseExpressionAt(name, 0, OPTIONS);
    return tree.type === 'Identifier' && tree.name === name;
  } catch {
    return false;
  }
}

/** The text with straight quotes and plain minus signs. Every character keeps its place. */
function straighten(text: string): string {
  return text.replace(TYPOGRAPHY, (found, filler?: string, dash?: string) => {
    if (filler) return ' ';
    if (dash) return '-';
    const quote = `'‘’`.includes(found[0]) ? "'" : '"';
    return quote + found.slice(1, -1) + quote;
  });
}

/** The text with zeros in place of each whole string, so that only code is left to look at. */
export function blankStrings(text: string): string {
  return text.replace(STRING, (found) => '0'.repeat(found.length));
}

/** The error for the first `and`, lone `=` or the like from this place on, if there is one. */
export function misspelling(typed: string, from = 0): ConditionError | undefined {
  const before = blankStrings(typed).slice(from);
  for (const { 0: word, index } of before.matchAll(WORD_OR_OPERATOR)) {
    const right = SPELLINGS.get(word.toLowerCase());
    if (right === undefined) continue;
    const start = from + index;
    const reason = word === '=' ? 'A condition cannot assign. ' : '';
    return new ConditionError(`${reason}Write ${right} in place of "${word}".`, {
      start,
      end: start + word.length,
    });
  }
  return undefined;
}

function checkText(text: string): void {
  if (typeof text !== 'string' || text.trim() === '') {
    const message = `A condition is text such as "alert > 0.5", but this is ${describe(text)}.`;
    throw new ConditionError(message, { start: 0, end: 0 });
  }
  if (text.length > MAX_LENGTH) {
    const message = `A condition can have ${MAX_LENGTH} characters, and this has ${text.length}.`;
    throw new ConditionError(message, { start: MAX_LENGTH, end: text.length });
  }
}

/** This comes before parsing, so that deep nesting never reaches the parser's recursion. */
function checkBrackets(code: string): void {
  const open: number[] = [];
  const fail = (message: string, start: number, end = start + 1): never => {
    throw new ConditionError(message, { start, end });
  };
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}"'“”„‘’]/g)) {
    if ('([{'.includes(mark)) open.push(index);
    else if (')]}'.includes(mark)) open.pop();
    else fail('This quote is never closed.', index, code.length);
    if (open.length > MAX_DEPTH) fail(`Brackets can be nested ${MAX_DEPTH} deep at most.`, index);
  }
  if (open.length > 0) fail(`This "${code[open.at(-1)!]}" is never closed.`, open.at(-1)!);
}

function syntaxError(typed: string, code: string, at: number): ConditionError {
  const known = misspelling(typed);
  if (known !== undefined) return known;

  for (const { 0: word, index } of code.matchAll(WORD_OR_OPERATOR)) {
    if (index > at || !/^[a-z]+$/.test(word) || isIdentifier(word) || VALUES.has(word)) continue;
    return new ConditionError(
      `"${word}" is a keyword. For a key of that name, write this.${word}.`,
      {
        start: index,
        end: index + word.length,
      },
    );
  }

  const [found] = code.slice(at).matchAll(WORD_OR_OPERATOR);
  if (found === undefined) {
    const end = typed.trimEnd().length;
    return new ConditionError('The condition stops short. Something must follow this.', {
      start: end - 1,
      end,
    });
  }
  const start = at + found.index;
  const end = start + found[0].length;
  const hint = /^[\p{ID_Start}$_]/u.test(found[0])
    ? ' Join tests with && or ||. For a name with spaces, write this["the name"].'
    : '';
  return new ConditionError(`Unexpected ${typed.slice(start, end)} here.${hint}`, { start, end });
}

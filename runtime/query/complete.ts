import type { ValueType } from '../values/value-type.ts';
import { FUNCTIONS } from './functions.ts';
import { OWN_FACTS, SHARED_PREFIX, spell } from './names.ts';
import { blankStrings, MAX_LENGTH } from './parse.ts';
import { isCalled, meaningsOf, type Meaning, type Vocabulary } from './vocabulary.ts';

/** One thing that could be typed at the caret. */
export interface Completion {
  readonly label: string;
  /** What takes the place of the range. The caret goes after it. */
  readonly insert: string;
  readonly kind: 'key' | 'variable' | 'shared' | 'agent' | 'function' | 'value';
  readonly type?: ValueType;
}

/** Completions, best first. Each replaces `text.slice(from, to)`. */
export interface Completions {
  readonly from: number;
  readonly to: number;
  readonly options: readonly Completion[];
}

const MAX_OPTIONS = 50;

// These look at text whose whole strings are blanked to zeros.
const NAME = String.raw`[\p{ID_Start}$_](?:[\p{ID_Continue}$.]|\[0+\])*`;
const NAME_AT_END = new RegExp(`(?<![\\p{ID_Continue}$.])${NAME}$`, 'u');
const OPEN_BRACKET = new RegExp(`${NAME}\\[$`, 'u');
const COMPARED = new RegExp(`(${NAME}(?:\\(\\))?)\\s*[=!]==?\\s*$`, 'u');
const QUOTE = /["'“”„‘’]/;

/** What could come at the caret of a condition that is being typed. */
export function complete(text: string, caret: number, vocabulary: Vocabulary): Completions {
  const nothing = { from: caret, to: caret, options: [] };
  if (text.length > MAX_LENGTH) return nothing;
  const code = blankStrings(text.slice(0, caret));
  const after = text.slice(caret);
  const meanings = meaningsOf(vocabulary);
  const valuesAt = (at: number) => valuesAfter(text, code.slice(0, at), vocabulary, meanings);
  const offer = (from: number, rest: RegExp, options: Completion[]): Completions => ({
    from,
    to: caret + (rest.exec(after)?.[0].length ?? 0),
    options: rank(options, nameIn(text.slice(from, caret))),
  });

  const quote = code.search(QUOTE);
  if (quote >= 0) {
    const name = OPEN_BRACKET.exec(code.slice(0, quote));
    return name === null
      ? offer(quote, /^[^"'“”‘’&|=]*["'”’]/, valuesAt(quote))
      : offer(name.index, /^[^"'“”‘’&|=]*["'”’]\]?/, names(meanings, true));
  }

  const from = NAME_AT_END.exec(code)?.index ?? caret;
  // After a whole operand only an operator can come.
  if (/[\p{ID_Continue}$.)\]]\s*$/u.test(code.slice(0, from))) return nothing;
  const wantsKey = /\b(isSet|changed)\(\s*$/.test(code.slice(0, from));
  const isCall = /^[\p{ID_Continue}$]*\(/u.test(after);
  return offer(from, /^[\p{ID_Continue}$]*/u, [
    ...valuesAt(from),
    ...names(meanings, code.includes('.', from)),
    ...(wantsKey ? [] : functions(isCall)),
  ]);
}

/** Fields and `agent.…` wait for a dot, so that they do not crowd the list. */
function names(meanings: readonly Meaning[], withFields: boolean): Completion[] {
  return meanings
    .filter(({ name, word }) => withFields || (word ? name === word.name : !name.includes('.')))
    .map(({ name, type, word }) => ({
      label: name,
      insert: spell(name, word?.role === 'shared'),
      kind: word === undefined ? 'agent' : word.role === 'agent' ? 'key' : word.role,
      type,
    }));
}

function functions(hasBracket: boolean): Completion[] {
  return [...FUNCTIONS].map(([name, { usage }]) => ({
    label: usage,
    insert: hasBracket ? name : `${name}(`,
    kind: 'function',
  }));
}

/** The values that suit what comes before: an action in `doing(`, or those of the key compared. */
function valuesAfter(
  text: string,
  code: string,
  { actions, kinds, agentNames }: Vocabulary,
  meanings: readonly Meaning[],
): Completion[] {
  const compared = COMPARED.exec(code);
  const name = compared && nameIn(text.slice(compared.index, compared.index + compared[1].length));
  if (name === 'doing()' || /\bdoing\(\s*$/.test(code)) return actions.map(quoted);
  if (name === null) return [];

  return meanings
    .filter((meaning) => isCalled(meaning, name))
    .flatMap(({ type, word }) => {
      if (type === 'bool') return ['true', 'false'].map(bare);
      if (type === 'entity') return [bare('null'), ...agentNames.map(quoted)];
      if (type !== 'symbol') return [];
      if (word?.type === 'symbol') return [...word.symbols].sort().map(quoted);
      return (OWN_FACTS.get(name) === 'kind' ? kinds : agentNames).map(quoted);
    });
}

function quoted(label: string): Completion {
  return { label, insert: JSON.stringify(label), kind: 'value' };
}

function bare(label: string): Completion {
  return { label, insert: label, kind: 'value' };
}

/** The dotted name in some typed text, which may stop anywhere. */
function nameIn(typed: string): string {
  return typed
    .replace(/\[["'“‘]/g, '.')
    .replace(/^["'“„‘]|["'”’]\]/g, '')
    .replace(/^this\./, '');
}

/** Those that start with what was typed, then those that hold it, whatever the case. */
function rank(options: readonly Completion[], typed: string): Completion[] {
  const wanted = typed.toLowerCase();
  const placeIn = ({ label, insert, kind }: Completion): number => {
    const name = (kind === 'function' ? insert : label).toLowerCase();
    const isPrefixed = kind === 'shared' && wanted.startsWith(SHARED_PREFIX);
    return (isPrefixed ? SHARED_PREFIX + name : name).indexOf(wanted);
  };
  const found = [
    ...options.filter((option) => placeIn(option) === 0),
    ...options.filter((option) => placeIn(option) > 0),
  ];
  const firsts = new Map<string, Completion>();
  for (const option of found) if (!firsts.has(option.insert)) firsts.set(option.insert, option);
  return [...firsts.values()].slice(0, MAX_OPTIONS);
}

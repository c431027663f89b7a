import type { BoardInfo, WorldView } from '../protocol/world-view.ts';
import type { ValueType } from '../values/value-type.ts';
import { dottedName, FIELDS, OWN_FACTS, SHARED_PREFIX, TYPE_OF_FACT } from './names.ts';

/** A key, a variable or a shared board's key. */
interface Word {
  /** After its scopes or its shared board's name, joined by dots. */
  readonly name: string;
  readonly role: BoardInfo['role'];
  readonly type: ValueType;
  /** The symbols that it was seen to hold. */
  readonly symbols: ReadonlySet<string>;
}

/** What conditions are checked against and completed from. */
export interface Vocabulary {
  /** A name comes once for each role and type that it has. */
  readonly words: readonly Word[];
  /** These three are only offered as completions: any text may be compared with. */
  readonly actions: readonly string[];
  readonly kinds: readonly string[];
  readonly agentNames: readonly string[];
}

/** One thing that a name can mean: a word, a field of one, or with no word, a fact of the agent. */
export interface Meaning {
  readonly name: string;
  readonly type: ValueType;
  readonly word?: Word;
}

/** The names in a world. `actions` adds to those that agents are doing at that moment. */
export function vocabularyOf(view: WorldView, actions: Iterable<string> = []): Vocabulary {
  const { agents } = view;
  const words = new WordList();
  const variables = agents.flatMap((agent) => view.variablesOf(agent));
  for (const board of [...agents, ...variables, ...view.shared]) {
    words.add(board).forEach(({ type, symbols }, slot) => {
      const value = type === 'symbol' ? view.valueOf(board, slot) : undefined;
      if (value !== undefined) symbols.add(value as string);
    });
  }
  const doing = agents.flatMap((agent) => {
    return view
      .runningOf(agent)
      .map(({ name }) => name)
      .concat(view.doingOf(agent) ?? []);
  });
  return {
    words: words.all,
    actions: distinct([...actions, ...doing]),
    kinds: distinct(agents.map((agent) => agent.kind)),
    agentNames: distinct(agents.map((agent) => agent.name)),
  };
}

/** The keys of some boards, which is enough to check a condition against. */
export function vocabularyOfBoards(boards: Iterable<BoardInfo>): Vocabulary {
  const words = new WordList();
  for (const board of boards) words.add(board);
  return { words: words.all, actions: [], kinds: [], agentNames: [] };
}

/** Everything that can be named. */
export function meaningsOf({ words }: Vocabulary): Meaning[] {
  const meanings: Meaning[] = words.flatMap((word) => [
    { name: word.name, type: word.type, word },
    ...FIELDS[word.type].map(([field, type]) => ({ name: `${word.name}.${field}`, type, word })),
  ]);
  for (const [name, fact] of OWN_FACTS) {
    meanings.push({ name, type: TYPE_OF_FACT[fact] });
  }
  return meanings;
}

export function isCalled({ name, word }: Meaning, wanted: string): boolean {
  return name === wanted || (word?.role === 'shared' && SHARED_PREFIX + name === wanted);
}

type GrowingWord = Word & { readonly symbols: Set<string> };

class WordList {
  readonly #words = new Map<string, GrowingWord>();
  readonly #byLayout = new Map<BoardInfo['keys'], GrowingWord[]>();

  get all(): Word[] {
    return [...this.#words.values()];
  }

  /** The word of each of a board's slots. */
  add(board: BoardInfo): GrowingWord[] {
    const { role, keys } = board;
    const known = role === 'agent' ? this.#byLayout.get(keys) : undefined;
    if (known !== undefined) return known;

    const words = keys.map(({ type }, slot) => {
      const name = dottedName(board, slot);
      const identity = `${role} ${type} ${name}`;
      const word = this.#words.get(identity) ?? { name, role, type, symbols: new Set<string>() };
      this.#words.set(identity, word);
      return word;
    });
    if (role === 'agent') this.#byLayout.set(keys, words);
    return words;
  }
}

function distinct(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}

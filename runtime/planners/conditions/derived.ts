import type { Key } from '../../board/key.ts';
import type { ReadonlyBlackboard, SharedBlackboard } from '../../board/shared-blackboard.ts';
import { checkChoice, checkFunction, checkOptions } from '../../values/checks.ts';
import { checkCondition, checkSubject, KeyCondition, type Direction } from './key-condition.ts';

const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  up: 'down',
  down: 'up',
  either: 'either',
};

/** Holds whenever the condition does not, which for a comparison includes an unset key. */
export function not(condition: KeyCondition): KeyCondition {
  checkCondition(condition, 'What not() takes');
  const { phrase, direction, test } = condition.rule;
  return new KeyCondition(condition.key, condition.shared, {
    phrase: negated(phrase),
    direction: OPPOSITE[direction],
    test: (board) => !test(board),
  });
}

function negated(phrase: string): string {
  if (phrase.startsWith('is not ')) return phrase.replace('is not', 'is');
  if (phrase.startsWith('is ')) return phrase.replace('is', 'is not');
  return phrase === 'has an entity' ? 'has no entity' : `not ${phrase}`;
}

export interface MatchOptions {
  /** Follows the key's name in the debugger: `is indoors`. */
  readonly label?: string;
  readonly shared?: SharedBlackboard;
  /** Which way a GOAP step must move the key. `either` by default. */
  readonly direction?: Direction;
}

/** The key is set and passes the game's own test, which must depend on that key alone. */
export function matches<K extends Key>(
  key: K,
  test: (board: ReadonlyBlackboard, key: K) => boolean,
  options: MatchOptions = {},
): KeyCondition {
  checkOptions(options, 'matches', ['label', 'shared', 'direction']);
  const { shared, direction = 'either' } = options;
  checkSubject('matches', key, shared);
  checkFunction(test, `The test of matches(${key.name})`);
  checkChoice(direction, 'A direction', Object.keys(OPPOSITE));
  return new KeyCondition(key, shared, {
    phrase: options.label ?? `matches ${test.name || 'a test'}`,
    direction,
    test: (board) => board.isSet(key) && test(board, key),
  });
}

import type { Key } from '../../board/key.ts';
import type { SharedBlackboard } from '../../board/shared-blackboard.ts';
import { checkSubject, KeyCondition } from './key-condition.ts';

/** The key has a value, be it `false`, 0 or `null`. For a target, use `hasEntity`. */
export function isSet(key: Key, shared?: SharedBlackboard): KeyCondition {
  checkSubject('isSet', key, shared);
  return new KeyCondition(key, shared, {
    phrase: 'is set',
    direction: 'up',
    test: (board) => board.isSet(key),
  });
}

/** The key has no value. */
export function isUnset(key: Key, shared?: SharedBlackboard): KeyCondition {
  checkSubject('isUnset', key, shared);
  return new KeyCondition(key, shared, {
    phrase: 'is unset',
    direction: 'down',
    test: (board) => !board.isSet(key),
  });
}

/** The key names an entity: it is neither unset nor `null`. */
export function hasEntity(key: Key<'entity'>, shared?: SharedBlackboard): KeyCondition {
  checkSubject('hasEntity', key, shared, ['entity']);
  return new KeyCondition(key, shared, {
    phrase: 'has an entity',
    direction: 'up',
    test: (board) => board.getEntity(key) !== null,
  });
}

/** The key is set to true. */
export function isTrue(key: Key<'bool'>, shared?: SharedBlackboard): KeyCondition {
  checkSubject('isTrue', key, shared, ['bool']);
  return new KeyCondition(key, shared, {
    phrase: 'is true',
    direction: 'up',
    test: (board) => board.getBool(key),
  });
}

/** The key is set to false. `not(isTrue(key))` also holds while it is unset. */
export function isFalse(key: Key<'bool'>, shared?: SharedBlackboard): KeyCondition {
  checkSubject('isFalse', key, shared, ['bool']);
  return new KeyCondition(key, shared, {
    phrase: 'is false',
    direction: 'down',
    test: (board) => board.isSet(key) && !board.getBool(key),
  });
}

import {
  above,
  AiSystem,
  atLeast,
  atMost,
  below,
  defineLayout,
  equals,
  hasEntity,
  isFalse,
  isSet,
  isTrue,
  isUnset,
  matches,
  not,
  SharedBlackboard,
  type Direction,
  type Input,
  type KeyCondition,
} from 'boardsight';
import { expect, test } from 'vitest';
import { alert, arrows, layout, night, stance, target } from '../support/guard-layout.ts';

type Values = (Input | undefined)[];

const isOdd = matches(arrows, (board, key) => board.getInt(key) % 2 === 1, { label: 'is odd' });

test.each<[string, KeyCondition, Direction, Values, Values]>([
  ['target is set', isSet(target), 'up', [null, 0], [undefined]],
  ['night is unset', isUnset(night), 'down', [undefined], [false]],
  ['target has an entity', hasEntity(target), 'up', [0, -1], [null, undefined]],
  ['target has no entity', not(hasEntity(target)), 'down', [null, undefined], [0]],
  ['night is true', isTrue(night), 'up', [true], [false, undefined]],
  ['night is not true', not(isTrue(night)), 'down', [false, undefined], [true]],
  ['night is false', isFalse(night), 'down', [false], [true, undefined]],
  ['night is false', equals(night, false), 'down', [false], [true, undefined]],
  ['alert >= 0', atLeast(alert, 0), 'up', [0, Infinity], [-0.1, Number.NaN, undefined]],
  ['arrows <= 2', atMost(arrows, 2), 'down', [2, -5], [3, undefined]],
  ['alert > 0.1', above(alert, 0.1), 'up', [0.11], [0.1, Number.NaN, undefined]],
  ['alert < 5', below(alert, 5), 'down', [4.9, -Infinity], [5, undefined]],
  ['arrows == 0', equals(arrows, 0), 'either', [0], [1, undefined]],
  ['target == null', equals(target, null), 'either', [null], [0, undefined]],
  ['stance == "prone"', equals(stance, 'prone'), 'either', ['prone'], ['', undefined]],
  ['arrows is odd', isOdd, 'either', [3], [2, undefined]],
])('%s has its label, direction and meaning', (label, condition, direction, meet, miss) => {
  const agent = new AiSystem().add(1, { name: 'guard', layout });
  const holdsFor = (value: Input | undefined): boolean => {
    if (value === undefined) agent.board.clear(condition.key);
    else agent.board.set(condition.key, value);
    return condition.test(agent);
  };
  expect(condition).toMatchObject({ label, direction });
  expect(meet.filter(holdsFor)).toEqual(meet);
  expect(miss.filter(holdsFor)).toEqual([]);
});

test('a condition on a shared board reads that board and names it', () => {
  const agent = new AiSystem().add(1, { name: 'guard', layout });
  const watch = new SharedBlackboard(layout, 'watch');
  watch.write((board) => board.set(night, true));
  expect([isTrue(night, watch).test(agent), isTrue(night).test(agent)]).toEqual([true, false]);
  expect(not(isTrue(night, watch)).label).toBe('watch.night is not true');
});

test('a condition that cannot work is refused, naming the key', () => {
  const other = new SharedBlackboard(defineLayout({ night: 'bool' }), 'other');
  expect(() => isSet('night' as never)).toThrow('isSet takes a key, not "night"');
  expect(() => hasEntity(night as never)).toThrow('needs "night" to be entity, but it is bool');
  expect(() => atLeast(alert, '3' as never)).toThrow('compares "alert" with a number');
  expect(() => equals(arrows, 1.5)).toThrow('"arrows" is an int key');
  expect(() => isTrue(night, other)).toThrow('not a key of the shared board "other"');
});

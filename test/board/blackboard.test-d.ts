import { expectTypeOf, test } from 'vitest';
import {
  Blackboard,
  SharedBlackboard,
  symbol,
  symbolName,
  Variables,
  vector3,
  EntityIds,
  defineLayout,
  type Key,
  type Value,
  type Vector3,
} from 'boardsight';
import { alert, arrows, lastSeen, layout, night, stance, target } from '../support/guard-layout.ts';

const board = new Blackboard(layout);

test('a schema gives each key and each value its type', () => {
  expectTypeOf(alert).toEqualTypeOf<Key<'float'>>();
  expectTypeOf(layout.key('target')).toEqualTypeOf<Key<'entity'>>();
  expectTypeOf(board.get(stance)).toEqualTypeOf<string | undefined>();
  expectTypeOf(board.get(night)).toEqualTypeOf<boolean | undefined>();
  expectTypeOf(board.get(target)).toEqualTypeOf<number | null | undefined>();
  expectTypeOf(board.get(lastSeen)).toEqualTypeOf<Vector3 | undefined>();
  expectTypeOf(board.getVector3(lastSeen, new DOMPoint())).toEqualTypeOf<DOMPoint>();
  expectTypeOf(symbolName(board.getSymbol(stance))).toBeString();
  expectTypeOf(board.setSymbol(stance, symbol('crouched'))).toBeBoolean();
  expectTypeOf(board.set(lastSeen, { x: 1, y: 2 })).toBeBoolean();
  const handle = board.addObserver(target, (seen, key) => seen.getEntity(key), 'has target');
  expectTypeOf(board.removeObserver(handle) || board.removeObserver(null)).toBeBoolean();
});

test('a wrong accessor does not compile', () => {
  // @ts-expect-error: a float key
  board.setInt(alert, 1);
  // @ts-expect-error: an int key
  board.getFloat(arrows);
  // @ts-expect-error: an entity key
  board.getInt(target);
  // @ts-expect-error: an int key
  board.setEntity(arrows, 1);
  // @ts-expect-error: a symbol key
  board.getBool(stance);
  // @ts-expect-error: a bool key
  board.getVector3(night, vector3());
});

test('a wrong key name or type name does not compile', () => {
  // @ts-expect-error: misspelt
  layout.key('alret');
  // @ts-expect-error: misspelt
  layout.key('alret', 'float');
  // @ts-expect-error: misspelt
  void layout.keys.alret;
  // @ts-expect-error: misspelt
  board.layout.key('alret');
  // @ts-expect-error: a float key, found by name
  board.setInt(layout.key('alert'), 1);
  // @ts-expect-error: a name is no key
  board.get('alert');
  // @ts-expect-error: there is no such type
  defineLayout({ name: 'string' });
});

test('a value of the wrong type does not compile', () => {
  // @ts-expect-error: a float key takes no string
  board.set(alert, '3');
  // @ts-expect-error: clear unsets
  board.set(alert, undefined);
  // @ts-expect-error: setSymbol takes the result of symbol
  board.setSymbol(stance, 3);
  // @ts-expect-error: a vector needs y
  board.setVector3(lastSeen, { x: 1 });
});

test('a shared board has setters only inside write and post', () => {
  const squad = new SharedBlackboard(layout, 'squad');
  expectTypeOf(squad.write((open) => open.setBool(night, true))).toBeBoolean();
  squad.post((open) => open.setBool(night, true));
  expectTypeOf(squad.values.get(alert)).toEqualTypeOf<number | undefined>();
  expectTypeOf(squad.values).not.toHaveProperty('setBool');
  expectTypeOf(squad.values).not.toHaveProperty('set');
  expectTypeOf(squad.values).not.toHaveProperty('clear');
});

test('variables and entity ids are typed', () => {
  const variables = new Variables();
  expectTypeOf(variables.scope('tree').set('waypoint', 2, 'int')).toBeBoolean();
  expectTypeOf([...variables]).toEqualTypeOf<[string, Value][]>();
  expectTypeOf(new EntityIds<Date>().objectOf(board.get(target))).toEqualTypeOf<Date | undefined>();
});

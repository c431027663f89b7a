import { expect, test, vi } from 'vitest';
import { AiSystem, Blackboard, defineLayout, symbol, vector3, type Key } from 'boardsight';
import { alert, arrows, lastSeen, layout, night, stance, target } from '../support/guard-layout.ts';

const ACCESSORS = [
  ['Bool', night, true],
  ['Int', arrows, 1],
  ['Float', alert, 1],
  ['Vector3', lastSeen, vector3(1)],
  ['Entity', target, 1],
  ['Symbol', stance, symbol('idle')],
] as const;

/** Calls a method as a script without types would. */
const call =
  (board: Blackboard, method: string, ...values: unknown[]) =>
  () =>
    Reflect.apply(Reflect.get(board, method), board, values);

/** One valid call of each method that takes a key. */
const everyCall = (board: Blackboard, keyFor: (key: Key) => unknown) =>
  ACCESSORS.flatMap(([accessor, key, value]) =>
    [
      call(board, `get${accessor}`, keyFor(key), vector3()),
      call(board, `set${accessor}`, keyFor(key), value),
      call(board, 'set', keyFor(key), key === stance ? 'idle' : value),
      call(board, 'addObserver', keyFor(key), () => {}),
      ...['get', 'isSet', 'clear', 'versionOf'].map((method) => call(board, method, keyFor(key))),
    ].map((attempt) => ({ name: key.name, attempt })),
  );

test('every wrong accessor throws, naming the key and the right accessor', () => {
  const board = new Blackboard(layout);
  for (const [right, key] of ACCESSORS) {
    for (const [wrong, , value] of ACCESSORS.filter(([other]) => other !== right)) {
      expect(call(board, `set${wrong}`, key, value)).toThrow(
        RegExp(`"${key.name}".*Use set${right}`),
      );
      expect(call(board, `get${wrong}`, key, vector3())).toThrow(
        RegExp(`"${key.name}".*Use get${right}`),
      );
    }
  }
  expect(board.version).toBe(0);
});

test('every method refuses a key of another layout, even an identical one', () => {
  const twin = defineLayout(Object.fromEntries(layout.list.map((key) => [key.name, key.type])));
  const board = new Blackboard(layout);
  for (const { name, attempt } of everyCall(board, (key) => twin.key(key.name))) {
    expect(attempt).toThrow(`"${name}" is a key of another layout`);
  }
  expect(board.version).toBe(0);
});

test.each([undefined, null, 'alert'])('every method refuses %o in place of a key', (stranger) => {
  for (const { attempt } of everyCall(new Blackboard(layout), () => stranger)) {
    expect(attempt).toThrow('takes a key');
  }
});

test("every method of a removed agent's board throws, and leaves the next agent's alone", () => {
  const ai = new AiSystem();
  const { board } = ai.add(1, { name: 'guard', layout });
  board.setFloat(alert, 1);
  ai.remove(1);
  const next = ai.add(1, { name: 'guard', layout }).board;
  for (const { name, attempt } of everyCall(board, (key) => key)) {
    expect(attempt).toThrow(`"${name}" on the board of a removed agent`);
  }
  expect(() => board.reset()).toThrow('removed agent');
  expect(layout.list.map((key) => next.versionOf(key))).toEqual([0, 0, 0, 0, 0, 0]);
});

test.each([
  ['Bool', night, [1, 'true', null, undefined]],
  ['Int', arrows, [1.5, 2 ** 31, -(2 ** 31) - 1, NaN, '3', 3n, null, true]],
  ['Float', alert, [undefined, '3', null, 3n, {}]],
  ['Vector3', lastSeen, [null, undefined, [1, 2, 3], { x: 1 }, { x: 1, y: 2, z: '3' }]],
  ['Entity', target, [undefined, 1.5, 2 ** 31, {}, '1']],
  ['Symbol', stance, [12345, null, undefined, 'a'.repeat(300)]],
])('set%s and set refuse what does not fit, and change nothing', (accessor, key, values) => {
  const board = new Blackboard(layout);
  const observer = vi.fn<() => void>();
  board.addObserver(key, observer);
  for (const value of values) {
    expect(call(board, `set${accessor}`, key, value)).toThrow(`"${key.name}"`);
    expect(call(board, 'set', key, value)).toThrow(`"${key.name}"`);
  }
  expect([board.isSet(key), board.version, observer.mock.calls]).toEqual([false, 0, []]);
});

test('a symbol whose hash is taken is refused with the key and both names', () => {
  const board = new Blackboard(layout);
  board.set(stance, 'plumless');
  expect(() => board.set(stance, 'buckeroo')).toThrow(/"stance".*"plumless" and "buckeroo"/);
  expect(board.get(stance)).toBe('plumless');
});

test('a missing vector, callback or layout is named', () => {
  const board = new Blackboard(layout);
  expect(call(board, 'getVector3', lastSeen)).toThrow('a vector to fill with "lastSeen"');
  expect(call(board, 'addObserver', alert)).toThrow('An observer of "alert" must be a function');
  expect(() => new Blackboard({ alert: 'float' } as never)).toThrow('the result of defineLayout');
});

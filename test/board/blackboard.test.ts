import { expect, test } from 'vitest';
import { Blackboard, symbol, vector3 } from 'boardsight';
import { alert, arrows, lastSeen, layout, night, stance, target } from '../support/guard-layout.ts';

const typedValues = (board: Blackboard) => [
  board.getBool(night),
  board.getInt(arrows),
  board.getFloat(alert),
  board.getVector3(lastSeen, vector3(9, 9, 9)),
  board.getEntity(target),
  board.getSymbol(stance),
];
const ZEROES = [false, 0, 0, vector3(), null, symbol('')];

function filledBoard(): Blackboard {
  const board = new Blackboard(layout);
  board.setBool(night, true);
  board.setInt(arrows, -(2 ** 31));
  board.setFloat(alert, 0.1);
  board.setVector3(lastSeen, { x: 0.1, y: 2, z: 3 });
  board.setEntity(target, 0);
  board.setSymbol(stance, symbol('crouched'));
  return board;
}

test('each typed accessor reads back what was written', () => {
  const place = vector3(Math.fround(0.1), 2, 3);
  expect(typedValues(filledBoard())).toEqual([true, -(2 ** 31), 0.1, place, 0, symbol('crouched')]);
});

test('an unset key is undefined to get, and zero to its typed getter', () => {
  const board = new Blackboard(layout);
  expect(layout.list.map((key) => board.get(key))).toEqual(Array(6).fill(undefined));
  expect(typedValues(board)).toEqual(ZEROES);
});

test('false, 0, the zero vector, null and the empty symbol are values', () => {
  const board = new Blackboard(layout);
  const zeroes = [null, vector3(), '', false, 0, 0];
  expect(layout.list.map((key) => board.set(key, zeroes[key.index]))).not.toContain(false);
  expect(layout.list.map((key) => board.get(key))).toEqual(zeroes);
  expect(layout.list.every((key) => board.isSet(key))).toBe(true);
});

test('clear and reset unset and zero', () => {
  const board = filledBoard();
  expect([board.clear(target), board.clear(target)]).toEqual([true, false]);
  board.reset();
  expect(layout.list.some((key) => board.isSet(key))).toBe(false);
  expect(typedValues(board)).toEqual(ZEROES);
  expect([board.versionOf(target), board.version]).toEqual([2, 12]);
});

test('get and set take a symbol by its name', () => {
  const board = new Blackboard(layout);
  board.set(stance, 'crouched');
  expect([board.get(stance), board.getSymbol(stance)]).toEqual(['crouched', symbol('crouched')]);
});

test('a vector is copied in and out, and may leave out z', () => {
  const board = filledBoard();
  const place = { x: 1, y: 2 };
  board.setVector3(lastSeen, place);
  place.x = 5;
  board.get(lastSeen)!.y = 5;
  const out = { x: 0, y: 0, z: 7, w: 4 };
  expect(board.getVector3(lastSeen, out)).toBe(out);
  expect(out).toEqual({ x: 1, y: 2, z: 0, w: 4 });
});

test('a vector whose fields are getters that write to boards is stored whole', () => {
  const [board, other] = [new Blackboard(layout), new Blackboard(layout)];
  board.setVector3(lastSeen, {
    x: 1,
    get y() {
      other.setFloat(alert, 0.3);
      return 2;
    },
  });
  expect(board.get(lastSeen)).toEqual(vector3(1, 2, 0));
});

test.each([
  ['NaN over NaN', alert, NaN, -NaN],
  ['-0 over 0', alert, 0, -0],
  ['-0 over 0 in an int', arrows, 0, -0],
  ['NaN and -0 in a vector', lastSeen, vector3(NaN, 0, 0), vector3(-NaN, -0, -1e-60)],
  ['a vector that rounds to the same', lastSeen, vector3(0.1), vector3(0.1 + 1e-12)],
])('%s is no change', (_name, key, first, second) => {
  const board = new Blackboard(layout);
  expect([board.set(key, first), board.set(key, second)]).toEqual([true, false]);
  expect([board.versionOf(key), board.version]).toEqual([1, 1]);
});

test('entity 0 and null are different values', () => {
  const board = new Blackboard(layout);
  expect([0, null, 0, -5].map((id) => board.setEntity(target, id))).not.toContain(false);
  expect(board.getEntity(target)).toBe(-5);
});

test('thousands of boards of one layout keep their own values', () => {
  const boards = Array.from({ length: 3000 }, () => new Blackboard(layout));
  boards.forEach((board, at) => board.setFloat(alert, at) && board.setInt(arrows, -at - 1));
  expect(boards.filter((board, at) => board.getFloat(alert) !== at)).toEqual([]);
  expect(boards.filter((board, at) => board.getInt(arrows) !== -at - 1)).toEqual([]);
});

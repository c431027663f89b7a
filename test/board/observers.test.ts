import { beforeEach, expect, test } from 'vitest';
import { Blackboard, type Observer } from 'boardsight';
import { alert, arrows, layout, night } from '../support/guard-layout.ts';
import { raise } from '../support/kinds.ts';

let board: Blackboard;
let told: unknown[];
const noting = (name: string) => () => void told.push(name);

beforeEach(() => {
  board = new Blackboard(layout);
  told = [];
});

test('an observer is told during the write, with the board and the key', () => {
  board.addObserver(alert, (seen, key) => told.push(seen === board, key.name, seen.getFloat(key)));
  board.setFloat(alert, 0.5);
  board.setFloat(alert, 0.5);
  board.setBool(night, true);
  expect(told).toEqual([true, 'alert', 0.5]);
});

test('a handle is removed once, and only by its own board', () => {
  const handle = board.addObserver(alert, noting('gone'), 'has target');
  expect(handle.label).toBe('has target');
  expect(new Blackboard(layout).removeObserver(handle)).toBe(false);
  expect([handle, handle, null].map((one) => board.removeObserver(one))).toEqual([
    true,
    false,
    false,
  ]);
  board.setFloat(alert, 1);
  expect(told).toEqual([]);
});

test('one that is removed meanwhile is not told, and those after it are', () => {
  const handles: Observer[] = [];
  handles.push(
    board.addObserver(alert, () => handles.forEach((handle) => board.removeObserver(handle))),
    board.addObserver(alert, noting('removed')),
  );
  board.addObserver(alert, noting('last'));
  board.setFloat(alert, 1);
  expect(told).toEqual(['last']);
});

test('one that is added meanwhile waits for the next change', () => {
  const first = board.addObserver(alert, () => {
    board.addObserver(alert, noting('late'));
    board.removeObserver(first);
  });
  board.setFloat(alert, 1);
  expect(told).toEqual([]);
  board.clear(alert);
  expect(told).toEqual(['late']);
});

test('if one throws, the write stands, the others are told, and the error is rethrown', () => {
  board.addObserver(alert, () => raise('first'));
  board.addObserver(alert, () => raise('second'));
  board.addObserver(alert, noting('other'));
  expect(() => board.setFloat(alert, 1)).toThrow('first');
  expect([board.get(alert), told]).toEqual([1, ['other']]);
});

test('reset clears every key even if an observer throws, and keeps the observers', () => {
  board.setBool(night, true);
  board.setFloat(alert, 1);
  board.addObserver(night, () => raise('oops'));
  board.addObserver(alert, noting('alert'));
  expect(() => board.reset()).toThrow('oops');
  expect(board.isSet(alert)).toBe(false);
  board.setFloat(alert, 1);
  expect(told).toEqual(['alert', 'alert']);
});

test('a chain of 32 observers that write is allowed, and one of 33 is not', () => {
  let end = 32;
  board.addObserver(arrows, () => board.setInt(arrows, Math.min(end, board.getInt(arrows) + 1)));
  board.setInt(arrows, 1);
  expect(board.getInt(arrows)).toBe(32);
  end = 33;
  expect(() => board.setInt(arrows, 1)).toThrow('cut at depth 32');
});

test('an endless chain is cut with its keys named, even if it branches, and boards go on', () => {
  for (let branch = 0; branch < 3; branch++) {
    board.addObserver(arrows, () => board.setFloat(alert, board.getFloat(alert) + 1));
    board.addObserver(alert, () => board.setInt(arrows, board.getInt(arrows) + 1));
  }
  expect(() => board.setInt(arrows, 1)).toThrow('"arrows" → "alert"');
  board.addObserver(night, noting('night'));
  board.setBool(night, true);
  expect(told).toEqual(['night']);
});

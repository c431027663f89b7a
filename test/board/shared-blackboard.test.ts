import { beforeEach, expect, test } from 'vitest';
import { AiSystem, SharedBlackboard, vector3, type Agent, type Blackboard } from 'boardsight';
import { alert, arrows, lastSeen, layout, night } from '../support/guard-layout.ts';
import { kindThat } from '../support/kinds.ts';

let squad: SharedBlackboard;
beforeEach(() => {
  squad = new SharedBlackboard(layout, 'squad');
});

function systemOf(count: number, think: (agent: Agent) => unknown): AiSystem {
  const ai = new AiSystem();
  for (let entity = 0; entity < count; entity++) ai.add(entity, kindThat(think));
  return ai;
}

const addArrow = (board: Blackboard) => board.setInt(arrows, board.getInt(arrows) + 1);

test('what write wrote can be read and observed at any time', () => {
  const seen: unknown[] = [];
  squad.values.addObserver(lastSeen, (board, key) => seen.push(board.get(key)));
  expect(squad.write((board) => board.setVector3(lastSeen, { x: 1, y: 2 }))).toBe(true);
  expect(squad.values.getVector3(lastSeen, vector3())).toEqual(vector3(1, 2));
  expect(seen).toEqual([vector3(1, 2)]);
});

test('any write outside write throws, naming the key and the board', () => {
  const leaked = squad.write((board) => board);
  const message = '"alert" is on the shared board "squad"';
  expect(() => leaked.setFloat(alert, 1)).toThrow(message);
  expect(() => leaked.set(alert, 1)).toThrow(message);
  expect(() => leaked.clear(alert)).toThrow(message);
  expect(() => leaked.reset()).toThrow('shared board "squad"');
  expect(squad.values.version).toBe(0);
});

test('write does not nest, and a refused inner one leaves the outer one open', () => {
  squad.write((board) => {
    expect(() => squad.write(addArrow)).toThrow('does not nest');
    addArrow(board);
  });
  expect(squad.values.get(arrows)).toBe(1);
});

test('write closes when its callback throws, and earlier writes stand', () => {
  const failing = (board: Blackboard) => addArrow(board) && board.setInt(arrows, 1.5);
  expect(() => squad.write(failing)).toThrow('1.5');
  expect(() => addArrow(squad.values as Blackboard)).toThrow('shared board');
  squad.write(addArrow);
  expect(squad.values.get(arrows)).toBe(2);
});

test('write is synchronous', () => {
  expect(() => squad.write(async () => {})).toThrow('cannot be async');
});

test('write throws while agents are being stepped, and step throws inside write', () => {
  const ai = systemOf(1, () => squad.write(addArrow));
  expect(() => ai.step(1)).toThrow(/"squad" cannot be written while agents are being stepped/);
  expect(() => squad.write(() => ai.step(1))).toThrow('step cannot be called');
  expect([ai.tick, squad.values.version]).toEqual([1, 0]);
});

test('all agents of a step see the same values, and posts apply in order as it ends', () => {
  const seen: number[] = [];
  const ai = systemOf(3, ({ entity }) => {
    seen.push(squad.values.getInt(arrows));
    squad.post((board) => board.setInt(arrows, board.getInt(arrows) * 10 + entity + 1));
  });
  ai.share(squad);
  ai.step(1);
  ai.step(1);
  expect([seen, squad.values.get(arrows)]).toEqual([[0, 0, 0, 123, 123, 123], 123123]);
});

test('a post outside a step applies at once, also from an observer of the same board', () => {
  squad.values.addObserver(night, () => squad.post(addArrow));
  squad.post((board) => board.setBool(night, true));
  expect(squad.values.get(arrows)).toBe(1);
});

test('a post that throws is reported, applies once, and does not lose the others', () => {
  const ai = systemOf(1, () => {
    if (ai.tick > 1) return;
    squad.post((board) => board.setInt(arrows, 1.5));
    squad.post(addArrow);
  });
  expect(() => ai.step(1)).toThrow('A write posted to "squad" threw');
  ai.step(1);
  expect(squad.values.get(arrows)).toBe(1);
});

test('a post from a system that is stepped inside another waits for the outer step', () => {
  const inner = systemOf(1, () => squad.post(addArrow));
  const seen: number[] = [];
  systemOf(2, () => inner.step(1) && seen.push(squad.values.getInt(arrows))).step(1);
  expect([seen, squad.values.get(arrows)]).toEqual([[0, 0], 2]);
});

test('a board is listed by the last system that shared it', () => {
  const [first, second] = [new AiSystem(), new AiSystem()];
  first.share(squad);
  second.share(squad);
  expect([first.unshare(squad), second.unshare(squad)]).toEqual([false, true]);
  expect(() => first.share(squad.values as never)).toThrow('share takes a SharedBlackboard');
});

import {
  anyOf,
  atLeast,
  cooldown,
  hasEntity,
  isTrue,
  matches,
  selector,
  SharedBlackboard,
  when,
  type Blackboard,
} from 'boardsight';
import { record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { alert, arrows, layout, night, target } from '../../support/guard-layout.ts';
import { Rig } from './rig.ts';

test.each([
  [undefined, true, true],
  ['both', true, true],
  ['self', true, false],
  ['lower', false, true],
  ['none', false, false],
] as const)('aborts: %s aborts its own branch: %s, and lower ones: %s', (aborts, self, lower) => {
  const afterFlip = (isNight: boolean): string => {
    const rig = new Rig();
    const { board } = rig.run(
      selector(when(isTrue(night), rig.task('sleep'), { aborts }), rig.task('work')),
    );
    board.set(night, isNight);
    rig.step();
    board.set(night, !isNight);
    expect(rig.news()).toBe('');
    return rig.step();
  };
  expect(afterFlip(true)).toBe(self ? 'sleep aborted, +work' : '');
  expect(afterFlip(false)).toBe(lower ? 'work aborted, +sleep' : '');
});

test('a task that writes the key itself is aborted at the top of the next turn', () => {
  const rig = new Rig();
  let turns = 0;
  const look = rig.task('look', ({ board }) => (turns++, board.set(target, 7), 'running'));
  rig.run(selector(when(hasEntity(target), rig.task('chase')), look));
  expect(rig.steps(2)).toEqual(['+look', 'look aborted, +chase']);
  expect(turns).toBe(1);
});

test('an unchanged write, one that leaves the answer, or one undone in time aborts nothing', () => {
  const rig = new Rig();
  const { board } = rig.run(selector(when(atLeast(alert, 0.5), rig.task('a')), rig.task('b')));
  board.set(alert, 0.5);
  expect(rig.step()).toBe('+a');
  for (const values of [[0.5], [0.9], [0, 1]]) {
    for (const value of values) board.set(alert, value);
    expect(rig.step()).toBe('');
  }
});

test('a quiet agent tests no condition', () => {
  const rig = new Rig();
  let tests = 0;
  const counted = matches(arrows, () => ++tests < 0);
  const { board } = rig.run(selector(when(counted, rig.task('a')), rig.task('b')));
  for (let step = 0; step < 20; step++) {
    board.set(arrows, 1);
    board.set(alert, step);
    rig.step();
  }
  expect(tests).toBe(1);
});

test('when several conditions come true, the highest wins and no other starts', () => {
  const rig = new Rig();
  const { board } = rig.run(
    selector(
      when(hasEntity(target), rig.task('a')),
      when(isTrue(night), rig.task('b')),
      rig.task('c'),
    ),
  );
  rig.step();
  board.set(night, true);
  board.set(target, 1);
  expect(rig.step()).toBe('c aborted, +a');
});

test('a lower branch keeps going if something else still bars the higher one', () => {
  const rig = new Rig();
  const howl = when(isTrue(night), cooldown(9, rig.task('howl', 'failed')));
  const { board } = rig.run(selector(howl, rig.task('walk')));
  const news = [true, false, true].map((value) => (board.set(night, value), rig.step()));
  expect(news).toEqual(['+howl, howl failed, +walk', '', '']);
});

test('a list needs all of its conditions, and anyOf needs one', () => {
  const rig = new Rig();
  const both = [isTrue(night), hasEntity(target)];
  const { board } = rig.run(
    selector(when(both, rig.task('all')), when(anyOf(...both), rig.task('any')), rig.task('none')),
  );
  board.set(target, null);
  expect(rig.step()).toBe('+none');
  board.set(night, true);
  expect(rig.step()).toBe('none aborted, +any');
  board.set(target, 0);
  expect(rig.step()).toBe('any aborted, +all');
});

test('a held agent takes its aborts when it thinks again', () => {
  const rig = new Rig();
  const agent = rig.run(selector(when(isTrue(night), rig.task('a')), rig.task('b')));
  rig.step();
  agent.held = true;
  agent.board.set(night, true);
  expect(rig.step()).toBe('');
  agent.held = false;
  expect(rig.step()).toBe('b aborted, +a');
});

test('a write to a shared key tells one observer, and turns 10,000 agents on the next step', () => {
  const rig = new Rig();
  const watch = new SharedBlackboard(layout, 'watch');
  const raise = (board: Blackboard): boolean => board.setBool(night, true);
  const work = rig.task('work', ({ entity }) => (entity === 1 && watch.post(raise), 'running'));
  const { kind } = rig.run(selector(when(isTrue(night, watch), rig.task('hide')), work));
  for (let entity = 2; entity <= 10_000; entity++) rig.ai.add(entity, kind);
  rig.ai.share(watch);
  const doings = (): unknown[] => [...new Set(Array.from(rig.ai.agents, ({ doing }) => doing))];
  rig.step();
  expect(doings()).toEqual(['work']);
  rig.step();
  expect(doings()).toEqual(['hide']);

  const moment = record(rig.ai).latest()!;
  expect(moment.stateOf(moment.shared[0], night.index).observers).toEqual(['trees on night']);
});

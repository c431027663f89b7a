import {
  anyOf,
  behaviorTree,
  cooldown,
  defineLayout,
  isSet,
  parallel,
  repeat,
  selector,
  sequence,
  service,
  timeLimit,
  wait,
  when,
  type Branch,
} from 'boardsight';
import { expect, test } from 'vitest';
import { arrows, night } from '../../support/guard-layout.ts';
import { Rig } from './rig.ts';

const rest = wait(1);
const dark = isSet(night);
const { alarm } = defineLayout({ alarm: 'bool' }).keys;
/** What a JavaScript user can pass. */
const bad = (value: unknown): never => value as never;

test.each<[Branch, string]>([
  [sequence(), '#2 sequence: It needs at least one child.'],
  [parallel({ policy: 'any' }), '#2 parallel: It needs at least one child.'],
  [sequence(rest, bad(undefined)), '#2 sequence > #2: A branch that is no node must be an action'],
  [bad(wait), '#2: A branch that is no node must be an action with a name and a tick, not a func'],
  [bad(dark), '#2: "night is set" is a condition. Use when(condition, child).'],
  [selector(bad([rest])), '#2 selector > child: A branch is not an array. Spread it'],
  [when(dark, bad(undefined)), '#2 when night is set > child: A branch that is no node'],
  [when(bad(night), rest), '#2 when: Its first argument must be a condition'],
  [when(anyOf(), rest), '#2 when: It needs at least one condition.'],
  [when(dark, rest, bad({ abort: 'self' })), '#2 when: when has no option "abort". Did you mean'],
  [when(dark, rest, bad(rest)), '#2 when: when has no option "name"'],
  [when(dark, rest, { aborts: bad('all') }), `#2 when: "aborts" is one of 'both', 'self'`],
  [parallel(rest, { policy: bad('first') }), '#2 parallel: "policy" is one of'],
  [repeat(rest, { times: 1.5 }), '#2 repeat: "times" is a whole number from 1 up, not 1.5.'],
  [cooldown(-1, rest), '#2 cooldown: Its seconds must be a number from 0 up, not -1.'],
  [timeLimit(Number.NaN, rest), '#2 timeLimit: Its seconds must be'],
  [service(arrows, bad(3), rest), '#2 service: Sensor "arrows" must be a function'],
  [when(isSet(alarm), rest), '#2 when alarm is set: "alarm" is a key of another layout'],
  [service(alarm, () => true, rest), '#2 service alarm: "alarm" is a key of another layout'],
])('mistake %# fails when the tree is built, naming the node', (branch, message) => {
  expect(() => behaviorTree('guard', selector(when(dark, rest), branch))).toThrow(
    `In the tree "guard", selector > ${message}`,
  );
});

test('a tree needs a name and one root', () => {
  const build = behaviorTree as (...parts: unknown[]) => unknown;
  expect(() => build(rest)).toThrow('takes a name and then a root');
  expect(() => build('guard')).toThrow('In the tree "guard", root:');
  expect(() => build('guard', rest, rest)).toThrow('several roots');
});

test('a tree of more than 4,096 nodes is refused', () => {
  const rests = (length: number): Branch => sequence(...Array.from({ length }, () => rest));
  expect(behaviorTree('big', rests(4095)).name).toBe('big');
  expect(() => behaviorTree('big', rests(4096))).toThrow('at most 4096 nodes');
});

test('a tree on a kind of another layout fails on its first turn, naming the node', () => {
  const rig = new Rig();
  rig.run(when(isSet(alarm), rest));
  expect(() => rig.step()).toThrow(/when alarm is set: "alarm" is a key of another layout than/);
});

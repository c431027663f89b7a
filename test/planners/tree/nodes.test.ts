import {
  behaviorTree,
  cooldown,
  hasEntity,
  invert,
  isTrue,
  parallel,
  randomSelector,
  repeat,
  roundRobin,
  selector,
  sequence,
  service,
  timeLimit,
  wait,
  when,
  type AiError,
} from 'boardsight';
import { expect, test } from 'vitest';
import { arrows, lastSeen, layout, night, target } from '../../support/guard-layout.ts';
import { Rig } from './rig.ts';

test('a composite starts its next child in the same turn, and an ended tree restarts on the next', () => {
  const rig = new Rig();
  rig.run(selector(rig.task('a', 'failed'), sequence(invert(rig.task('b', 'failed')), wait(1))));
  const pass = '+a, a failed, +b, b failed';
  expect(rig.steps(3)).toEqual([pass, '', pass]);
});

test.each([
  ['all', 'failed', 'slow aborted, +next'],
  ['all', 'succeeded', ''],
  ['any', 'succeeded', 'slow aborted'],
  ['any', 'failed', ''],
  ['race', 'succeeded', 'slow aborted'],
  ['race', 'failed', 'slow aborted, +next'],
  ['main', 'failed', ''],
] as const)('a parallel of the policy %s whose second child has %s', (policy, status, then) => {
  const rig = new Rig();
  rig.run(
    selector(parallel(rig.task('slow'), rig.task('fast', status), { policy }), rig.task('next')),
  );
  expect(rig.step()).toBe(`+slow, +fast, fast ${status}${then && `, ${then}`}`);
});

test('a random selector tries each child once, in an order that is fair and follows the seed', () => {
  const orders = (seed: number): string[] => {
    const rig = new Rig({ seed });
    rig.run(randomSelector(...['a', 'b', 'c'].map((name) => rig.task(name, 'failed'))));
    return rig.steps(600).map((news) => news.match(/(?<=\+)./g)!.join(''));
  };
  const first = orders(1);
  expect(orders(1)).toEqual(first);
  expect(orders(2)).not.toEqual(first);
  expect([...new Set(first)].sort()).toEqual(['abc', 'acb', 'bac', 'bca', 'cab', 'cba']);
  for (const order of new Set(first)) {
    expect(first.filter((one) => one === order).length).toBeGreaterThan(70);
  }
});

test('repeat starts its child once a turn, and ends as its last run did', () => {
  const rig = new Rig();
  rig.run(sequence(repeat(rig.task('a', 'succeeded'), { times: 2 }), rig.task('b')));
  expect(rig.steps(3)).toEqual(['+a, a succeeded', '+a, a succeeded, +b', '']);
});

test('repeat can retry until its child succeeds', () => {
  const rig = new Rig();
  const lock = rig.task('a', ({ ai }) => (ai.tick < 2 ? 'failed' : 'succeeded'));
  rig.run(sequence(repeat(lock, { until: 'succeeded' }), rig.task('b')));
  expect(rig.steps(2)).toEqual(['+a, a failed', '+a, a succeeded, +b']);
});

test('a cooldown outlasts the run of its tree, and belongs to one agent', () => {
  const rig = new Rig();
  const { kind } = rig.run(cooldown(2, rig.task('a', 'succeeded')));
  const once = '+a, a succeeded';
  expect(rig.steps(3)).toEqual([once, '', once]);
  rig.ai.add(2, kind);
  expect(rig.step()).toBe(once);
});

test('a cooldown is not set off by a child that started no task', () => {
  const rig = new Rig();
  const { board } = rig.run(cooldown(9, when(isTrue(night), rig.task('a'))));
  rig.step();
  board.set(night, true);
  expect(rig.step()).toBe('+a');
});

test('a cooldown that aborts lower branches does so when it is over', () => {
  const rig = new Rig();
  const bark = cooldown(3, rig.task('bark', 'succeeded'), { aborts: 'lower' });
  rig.run(selector(bark, rig.task('walk')));
  expect(rig.steps(4).slice(1)).toEqual(['+walk', '', 'walk aborted, +bark, bark succeeded']);
});

test('a time limit aborts its child on time, though steps of 0.1 add up a hair short', () => {
  const rig = new Rig();
  rig.run(selector(timeLimit(0.7, rig.task('a')), rig.task('b')));
  const news = Array.from({ length: 9 }, () => rig.step(0.1));
  expect(news.indexOf('a aborted, +b')).toBe(7);
});

test('under a governor, tasks get the time since the last turn and limits count all time', () => {
  const rig = new Rig({ governor: roundRobin({ budget: 1 }) });
  const deltas: number[] = [];
  const walk = rig.task('a', (_agent, _state, delta) => (deltas.push(delta), 'running'));
  rig.run(timeLimit(5, walk));
  for (const entity of [2, 3]) rig.ai.add(entity, { name: 'idle', layout });
  expect(rig.steps(7).indexOf('a aborted')).toBe(6);
  expect(deltas).toEqual([1, 3]);
});

test('a service senses on entry and on its interval, only while its branch is active', () => {
  const rig = new Rig();
  const ticks: number[] = [];
  const counting = service(arrows, ({ ai }) => ticks.push(ai.tick), wait(5), { interval: 2 });
  const { board } = rig.run(sequence(counting, rig.task('after')));
  rig.steps(12);
  expect(ticks).toEqual([1, 3, 5]);
  expect(board.get(arrows)).toBe(3);
});

test('what a service writes aborts in the same turn, as with any sensor', () => {
  const rig = new Rig();
  const wolf = { position: { x: 1, y: 2 }, entity: 0 };
  const choice = selector(when(hasEntity(target), rig.task('chase')), rig.task('patrol'));
  const keys = { position: lastSeen, entity: target };
  rig.run(service(keys, ({ ai }) => (ai.tick > 1 ? wolf : null), choice));
  expect(rig.steps(2)).toEqual(['+patrol', 'patrol aborted, +chase']);
});

test('a service whose sensor throws fails its branch, and the error names the sensor', () => {
  const errors: AiError[] = [];
  const rig = new Rig({ onError: (error) => errors.push(error) });
  const quiver = service(arrows, ({ ai }) => (ai.tick === 1 ? 1 : 1.5), rig.task('a'));
  rig.run(selector(quiver, rig.task('b')));
  expect(rig.steps(2)).toEqual(['+a', 'a aborted, +b']);
  expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/^Sensor "arrows"/)]);
});

test('a condition in a subtree aborts lower branches of the tree around it', () => {
  const rig = new Rig();
  const combat = behaviorTree('combat', selector(when(hasEntity(target), rig.task('chase'))));
  const { board } = rig.run(selector(combat, rig.task('patrol')));
  rig.step();
  board.set(target, 0);
  expect(rig.step()).toBe('patrol aborted, +chase');
});

import {
  AiSystem,
  atLeast,
  behaviorTree,
  cooldown,
  hasEntity,
  isTrue,
  selector,
  SensorSet,
  sequence,
  service,
  SharedBlackboard,
  timeLimit,
  wait,
  when,
} from 'boardsight';
import { openRecording, record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import type { Why } from '../../../runtime/history/why.ts';
import { alert, layout, night, target } from '../../support/guard-layout.ts';
import { treesAt } from './readings.ts';
import { Rig } from './rig.ts';

/** A chain's causes and its subject, oldest first. */
function chainOf(why: Why | undefined): string[] {
  expect(why?.cut).toBe(false);
  const steps = why!.steps.filter(({ role }) => role !== 'effect').reverse();
  return steps.map(({ is, event, writer }) => {
    if (is === 'writer') return `${writer.kind} ${writer.name}`;
    if (event.type === 'write') return `write ${event.key.name}`;
    if (event.type === 'action-ended') return `${event.action} ${event.outcome}`;
    return `${event.type} ${writer.name}`;
  });
}

const SEEN = ['sensor sight', 'write target', 'observer-told guard on target'];

function guardThatSees(idle: 'running' | 'succeeded') {
  const rig = new Rig();
  const sensors = new SensorSet().add(target, ({ ai }) => (ai.tick === 3 ? 9 : null), {
    name: 'sight',
  });
  const root = selector(when(hasEntity(target), rig.task('chase')), rig.task('patrol', idle));
  const history = record(rig.ai);
  rig.ai.add(1, { name: 'guard', layout, sensors, brain: behaviorTree('guard', root) });
  rig.steps(5);
  return history;
}

test('Why runs unbroken from the sensor to its write, the observer, the abort and the new action', () => {
  const history = guardThatSees('running');
  const spotted = history.why(1, undefined, 3);
  expect(chainOf(spotted)).toEqual([...SEEN, 'action-started chase']);
  expect(chainOf(spotted!.replaced)).toEqual([...SEEN, 'patrol aborted']);
  expect(spotted!.steps.at(-1)!.stack).toContain('debugger.test.ts');
  const told = spotted!.steps.find(({ event }) => event.type === 'observer-told');
  expect(told!.stack).toMatch(/when\.ts.*\n.*guardThatSees/);

  const lost = history.why(1, undefined, 4);
  expect(chainOf(lost)).toEqual([...SEEN, 'action-started patrol']);
  expect(chainOf(lost!.replaced)).toEqual([...SEEN, 'chase aborted']);
});

test('Why is also unbroken for a tree that was between two runs', () => {
  const why = guardThatSees('succeeded').why(1, undefined, 3);
  expect(chainOf(why)).toEqual([...SEEN, 'action-started chase']);
});

test('Why names the write that turned the condition, and not a later one to another key', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const hunt = when([hasEntity(target), atLeast(alert, 0.5)], rig.task('chase'));
  const { board } = rig.run(selector(hunt, rig.task('patrol')));
  board.set(alert, 0.6);
  rig.step();
  board.set(target, 9);
  board.set(alert, 0.7);
  rig.step();
  expect(chainOf(history.why(1))).toContain('write target');
});

test('Why leads through a shared board to the action that posted the write', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const watch = new SharedBlackboard(layout, 'watch');
  rig.ai.share(watch);
  rig.run(selector(when(isTrue(night, watch), rig.task('hide')), rig.task('work')));
  const ring = rig.task('ring', () => (watch.post((board) => board.set(night, true)), 'running'));
  rig.ai.add(2, { name: 'crier', layout, brain: ring });
  rig.steps(2);
  expect(chainOf(history.why(1)).slice(-4)).toEqual([
    'posted ring',
    'write night',
    'observer-told trees on night',
    'action-started hide',
  ]);
});

test('a service is traced as a sensor, with its pass, its writes and its own line', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const choice = selector(when(hasEntity(target), rig.task('chase')), rig.task('patrol'));
  rig.run(service(target, ({ ai }) => (ai.tick > 1 ? 9 : undefined), choice, { name: 'sight' }));
  rig.steps(2);
  const why = history.why(1);
  expect(chainOf(why)).toEqual([...SEEN, 'action-started chase']);
  expect(why!.steps.at(-1)!.stack).toMatch(/service\.ts.*\n.*debugger\.test\.ts/);
  const passes = [...history.latest()!.events()].filter((event) => event.type === 'sensor-pass');
  expect(passes.map(({ runs }) => runs.map(({ changed }) => changed))).toEqual([[true], [false]]);
});

test('a saved recording says at any tick what ran, and what kept the rest from running', async () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const { board } = rig.run(
    selector(
      when([hasEntity(target), atLeast(alert, 0.5)], rig.task('chase')),
      cooldown(10, timeLimit(1, rig.task('bark'))),
      wait(1),
    ),
  );
  board.set(target, 9);
  rig.steps(4);
  const saved = await openRecording(await history.save());
  const statesAt = (tick: number): string => {
    return treesAt(saved.at(tick)!, 1)[0]
      .map(({ state }) => state)
      .join(' ');
  };
  expect(statesAt(1)).toBe('running blocked idle running running running idle');
  expect(statesAt(2)).toBe('running blocked idle failed interrupted aborted running');
  expect(statesAt(3)).toBe('succeeded blocked idle failed interrupted aborted succeeded');
  expect(statesAt(4)).toBe('running blocked idle blocked idle idle running');
  const [, gate, , rest] = treesAt(saved.at(4)!, 1)[0];
  expect(gate.conditions![gate.held.indexOf(false)]).toEqual({
    label: 'alert >= 0.5',
    key: 'alert',
  });
  expect(rest.due).toBeCloseTo(12);
});

test('a tree records its transitions, and nothing while it stands or ends the same way', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  const { board } = rig.run(selector(when(atLeast(alert, 99), rig.task('a')), rig.task('b')));
  rig.ai.add(2, { name: 'idler', layout, brain: behaviorTree('idle', rig.task('c', 'succeeded')) });
  for (let step = 0; step < 20; step++) {
    board.set(alert, step);
    rig.step();
  }
  expect([...history.latest()!.events()].filter(({ type }) => type === 'detail')).toHaveLength(2);
});

test('a tree that fails gives the node to blame as its reason', () => {
  const rig = new Rig();
  const history = record(rig.ai);
  rig.run(sequence(rig.task('a', 'succeeded'), when(isTrue(night), rig.task('b'))));
  rig.step();
  const end = [...history.latest()!.events()].find((event) => event.type === 'action-ended');
  expect(end).toMatchObject({ action: 'guard', reason: '"when night is true" does not hold' });
});

test('the largest tree fits the trace', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const limits = Array.from({ length: 2047 }, () => timeLimit(5, wait(1)));
  ai.add(1, { name: 'big', layout, brain: behaviorTree('big', sequence(...limits)) });
  for (let step = 0; step < 20; step++) ai.step(1);
  const [nodes] = treesAt(history.latest()!, 1);
  expect(nodes.findLastIndex(({ state }) => state === 'running')).toBe(40);
});

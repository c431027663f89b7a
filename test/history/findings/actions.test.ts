import { describe, expect, test } from 'vitest';
import { chooser, routine } from './chooser.ts';
import { groupFindings } from '../../../runtime/history/findings/group-findings.ts';
import { ActionRun, SensorSet, wait, type Action } from '../../../runtime/index.ts';
import { createYard, doing, layout } from './yard.ts';

const idle = (name: string) => doing(name, () => {});
const blocked: Action = { name: 'open door', tick: (agent) => agent.fail('it is locked') };
const done: Action = { name: 'look', tick: () => 'succeeded' };

describe('flapping actions', () => {
  const switchingEvery = (ticks: number) =>
    chooser('decide', [
      { action: idle('flee'), when: ({ ai }) => Math.floor(ai.tick / ticks) % 2 === 0 },
      { action: routine('hunt', idle('chase')) },
    ]);

  test('names the actions that keep aborting each other, in one finding', () => {
    const yard = createYard({ brain: switchingEvery(3) });
    yard.run(60);
    expect(yard.spans()).toEqual([['flapping', 1, undefined, 3, 60, 20]]);
    const [finding] = yard.findings();
    expect(finding.about).toBe('chase ↔ flee');
    expect(yard.eventsOf(finding)[0]).toMatchObject({ action: 'flee', outcome: 'aborted' });
  });

  test('is quiet about slow changes of mind', () => {
    const yard = createYard({ brain: switchingEvery(45) });
    yard.run(900);
    expect(yard.findings()).toEqual([]);
  });

  test("follows setDoing for a game's own AI", () => {
    const yard = createYard({}, { guards: 2 });
    yard.run(31, (tick) => {
      yard.agent.setDoing(tick % 2 ? 'flee' : 'chase');
      yard.ai.agentOf(2)!.setDoing(`step ${tick}`);
    });
    expect(yard.spans()).toEqual([['flapping', 1, undefined, 2, 30, 29]]);
  });
});

describe('stuck-failing', () => {
  test('names the innermost action and its reason, and ends with a success', () => {
    const door: Action = {
      name: 'open door',
      tick: (agent) => (agent.ai.tick > 50 ? 'succeeded' : agent.fail('it is locked')),
    };
    const yard = createYard({ brain: routine('enter', door, done) });
    yard.run(52);
    expect(yard.spans()).toEqual([['stuck-failing', 1, undefined, 1, 50, 50]]);
    const [finding] = yard.findings();
    expect(finding).toMatchObject({ message: '"open door" kept failing: it is locked.' });
    expect(finding.ongoing).toBe(false);
    expect(yard.eventsOf(finding)[0]).toMatchObject({ tick: 1, outcome: 'failed' });
  });

  test('is one finding when each attempt takes seconds and starts well', () => {
    const yard = createYard({ brain: routine('enter', wait(2), blocked) });
    yard.run(1500);
    expect(yard.findings()).toMatchObject([
      { kind: 'stuck-failing', about: blocked.name, count: 12 },
    ]);
  });

  test('names the child and its reason through any parents, though an earlier step succeeds', () => {
    const door: Action = { name: 'open door', tick: (agent) => agent.fail('it is locked') };
    const yard = createYard({ brain: routine('visit', done, routine('enter', done, door)) });
    yard.run(60);
    expect(yard.findings()).toMatchObject([{ message: '"open door" kept failing: it is locked.' }]);
  });

  test('names the parent if its children take turns to fail', () => {
    const failingOn = (name: string, parity: number): Action => ({
      name,
      tick: ({ ai }) => (ai.tick % 2 === parity ? 'failed' : 'succeeded'),
    });
    const yard = createYard({
      brain: routine('enter', failingOn('knock', 0), failingOn('push', 1)),
    });
    yard.run(60);
    expect(yard.findings()).toMatchObject([{ kind: 'stuck-failing', about: 'enter' }]);
  });

  test.each([done, idle('patrol')])('is quiet when the agent falls back on $name', (fallback) => {
    const brain: Action<ActionRun[]> = {
      name: 'selector',
      createState: (agent) => [blocked, fallback].map((action) => new ActionRun(agent, action)),
      tick: (_agent, runs, delta) => runs.map((run) => run.tick(delta))[1],
    };
    const yard = createYard({ brain });
    yard.run(300);
    expect(yard.findings()).toEqual([]);
  });

  test('is found below a chooser that never ends, but not beside an older action', () => {
    const stuck = createYard({ brain: chooser('decide', [{ action: blocked }]) });
    stuck.run(60);
    expect(stuck.spans()).toEqual([['stuck-failing', 1, undefined, 1, 60, 60]]);

    const brain: Action<ActionRun[]> = {
      name: 'both',
      createState: (agent) => [idle('patrol'), blocked].map((one) => new ActionRun(agent, one)),
      tick: (_agent, runs, delta) => runs.map((run) => run.tick(delta))[0],
    };
    const busy = createYard({ brain });
    busy.run(300);
    expect(busy.findings()).toEqual([]);
  });

  test('is quiet about a brain that ends and restarts, and fails now and then', () => {
    const tick: Action['tick'] = ({ ai }) => (ai.tick % 20 < 12 ? 'failed' : 'succeeded');
    const yard = createYard({ brain: { name: 'fish', tick } });
    yard.run(600);
    expect(yard.findings()).toEqual([]);
  });
});

describe('error', () => {
  const broken = (tick: number) => {
    if (tick >= 3 && tick <= 6) throw new Error(tick < 5 ? 'no body' : 'no head');
    return 1;
  };

  test('the same error on 500 agents is 500 findings and one row', () => {
    const sensors = new SensorSet().add(layout.keys.speed, ({ ai }) => broken(ai.tick));
    const yard = createYard({ sensors }, { guards: 500 });
    yard.board.set(layout.keys.alert, 2);
    yard.run(10);
    expect(yard.spans()[1]).toEqual(['error', 1, undefined, 3, 6, 4]);
    expect(yard.eventsOf(yard.findings()[1])).toMatchObject([
      { type: 'error', tick: 3 },
      { type: 'error', tick: 5, text: expect.stringContaining('no head') },
    ]);
    expect(groupFindings(yard.findings())).toMatchObject([
      { kind: 'out-of-range', boards: 1 },
      { message: 'Sensor "speed" threw: no body', boards: 500, count: 2000, from: 3, to: 6 },
    ]);
  });

  test("a global sensor's error belongs to no agent", () => {
    const sensors = new SensorSet().addGlobal(layout.keys.speed, (ai) => broken(ai.tick));
    const yard = createYard({ sensors });
    yard.run(100);
    expect(yard.findings()).toMatchObject([
      { kind: 'error', entity: undefined, serial: 0, from: 3, to: 6, ongoing: false },
    ]);
  });
});

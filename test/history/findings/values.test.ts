import { describe, expect, test } from 'vitest';
import { defineLayout, roundRobin, SensorSet } from '../../../runtime/index.ts';
import { edit } from '../../../runtime/recorder/edit.ts';
import type { Recorder } from '../../../runtime/recorder/recorder.ts';
import { createYard, doing, layout, WOLF } from './yard.ts';

const { target, place, speed, alert, arrows } = layout.keys;

describe('dangling-entity', () => {
  test('spans the ticks on which a key named a gone entity', () => {
    const yard = createYard();
    yard.ai.writingAs('aim', () => yard.board.set(target, WOLF));
    yard.run(10);
    yard.gone.add(WOLF);
    yard.run(50);
    expect(yard.findings()).toMatchObject([{ from: 11, to: 60, ongoing: true }]);
    yard.board.clear(target);
    yard.run(10);

    expect(yard.spans()).toEqual([['dangling-entity', 1, 'target', 11, 59, 49]]);
    const [finding] = yard.findings();
    expect(finding).toMatchObject({ ongoing: false, name: 'guard-1' });
    expect(finding.evidence[0]).toMatchObject({ tick: 11, label: 'entity 99 is gone' });
    expect(yard.eventsOf(finding)[1]).toMatchObject({ value: WOLF, writer: { name: 'aim' } });
  });

  test('starts at the write if the entity was already gone, and ends when it is back', () => {
    const yard = createYard({}, { guards: 2 });
    yard.gone.add(2);
    yard.run(10);
    yard.agent.variables.scope('hunt').set('prey', 2, 'entity');
    yard.squad.write((board) => board.set(target, 2));
    yard.run(40);
    yard.gone.clear();
    yard.run(10);
    expect(yard.findings()).toMatchObject([
      { entity: 1, key: 'prey', scope: ['hunt'], about: 'hunt › prey', from: 10, to: 50 },
      { entity: undefined, name: 'squad', key: 'target', from: 10, to: 50 },
    ]);
  });

  test.each([1, 100])('is quiet if it is cleared on the next turn, with %i guards', (guards) => {
    const brain = doing('tidy', ({ board, entity }) => {
      if (!yard.gone.has(WOLF)) return;
      board.clear(target);
      if (entity === guards) yard.squad.post((shared) => shared.clear(target));
    });
    const yard = createYard({ brain }, { guards, governor: roundRobin({ budget: 1 }) });
    for (const { board } of yard.ai.agents) board.set(target, WOLF);
    yard.squad.write((board) => board.set(target, WOLF));
    yard.run(205);
    yard.gone.add(WOLF);
    yard.run(400);
    expect(yard.findings()).toEqual([]);
  });

  test('waits for a sensor that has an interval, and takes null for no entity', () => {
    const look = (): number | null => (yard.gone.has(0) ? null : 0);
    const yard = createYard({ sensors: new SensorSet().add(target, look, { interval: 3 }) });
    yard.run(5);
    yard.gone.add(0);
    yard.run(600);
    expect(yard.findings()).toEqual([]);
  });
});

describe('not-a-number', () => {
  test('points at the write that brought the NaN in, from each key that got one later', () => {
    const sensors = new SensorSet().add(speed, ({ ai }) => (ai.tick < 5 || ai.tick > 20 ? 1 : NaN));
    const brain = doing('steer', ({ board, ai }) => {
      board.set(place, { x: 0, y: 0, z: board.getFloat(speed) * ai.tick });
    });
    const yard = createYard({ sensors, brain });
    yard.run(30);

    expect(yard.spans()).toEqual([
      ['not-a-number', 1, 'speed', 5, 20, 16],
      ['not-a-number', 1, 'place', 5, 20, 16],
    ]);
    const [source, spread] = yard.findings();
    expect(source.message).toBe('"speed" got a NaN from sensor "speed".');
    expect(yard.eventsOf(spread)).toMatchObject([
      { writer: { name: 'steer' } },
      { id: source.evidence[0].id, value: NaN, previous: 1, writer: { kind: 'sensor' } },
    ]);
  });

  test('a NaN that is overwritten within each tick is one finding', () => {
    const yard = createYard();
    yard.run(5, () => [NaN, 1].map((value) => yard.board.set(speed, value)));
    yard.run(5);
    expect(yard.spans()).toEqual([['not-a-number', 1, 'speed', 1, 5, 5]]);
  });

  test('is quiet about infinities', () => {
    const yard = createYard();
    yard.board.set(speed, Infinity);
    yard.board.set(place, { x: Infinity, y: -Infinity });
    yard.run(5);
    expect(yard.findings()).toEqual([]);
  });
});

describe('out-of-range', () => {
  test('gives one finding for each unbroken span, for floats and ints', () => {
    const yard = createYard();
    const values = [0.5, 1.00001, 7, 1, -Infinity, 0];
    yard.run(6, (tick) => yard.board.set(alert, values[tick - 1]));
    yard.board.set(arrows, -1);
    expect(yard.spans()).toEqual([
      ['out-of-range', 1, 'alert', 2, 3, 2],
      ['out-of-range', 1, 'alert', 5, 5, 1],
      ['out-of-range', 1, 'arrows', 6, 6, 1],
    ]);
    const [first] = yard.findings();
    expect(first.message).toBe('"alert" was 1.00001, outside its range of 0 to 1.');
    expect(yard.eventsOf(first)).toMatchObject([{ value: 1.00001 }]);
  });

  test('is quiet at the ends of the range, about rounding, and about a key with no range', () => {
    const yard = createYard();
    yard.run(3, (tick) => yard.board.set(alert, [0, 1, 1 + Number.EPSILON][tick - 1]));
    yard.board.set(speed, 1e9);
    expect(yard.findings()).toEqual([]);
  });

  test('follows a reload that keeps a key, changes its range or drops it', () => {
    const yard = createYard();
    yard.board.set(alert, 2);
    yard.board.set(arrows, 12);
    yard.board.set(speed, NaN);
    yard.run(5);
    const wider = defineLayout({ speed: 'float', alert: { type: 'float', range: [0, 5] } });
    yard.ai.reload({ name: 'guard', layout: wider });
    yard.run(5);
    yard.ai.remove(1);
    yard.run(5);
    expect(yard.spans()).toEqual([
      ['out-of-range', 1, 'alert', 0, 4, 5],
      ['out-of-range', 1, 'arrows', 0, 4, 5],
      ['not-a-number', 1, 'speed', 0, 9, 10],
    ]);
  });
});

test('nothing that is done in the debugger is a finding', () => {
  const yard = createYard({ sensors: new SensorSet().add(arrows, () => 3) });
  const { serial } = yard.history.latest()!.agents[0];
  const set = (key: string, value: number | boolean) =>
    edit(yard.ai.tracer as Recorder, serial, key, value);
  yard.gone.add(WOLF);
  set('alert', 5);
  set('speed', NaN);
  set('target', WOLF);
  yard.run(120, (tick) => [set('arrows', 4), set('seen', tick % 2 === 0)]);
  expect(yard.history.changes(1, 'arrows')).toHaveLength(240);
  expect(yard.findings()).toEqual([]);
});

import { describe, expect, test } from 'vitest';
import { roundRobin, SensorSet } from '../../../runtime/index.ts';
import { createYard, doing, layout } from './yard.ts';

const { place, speed, alert, seen, target } = layout.keys;

describe('competing-writers', () => {
  const sensors = new SensorSet().add(alert, ({ ai }) => 1 / (1 + ai.tick), { name: 'ears' });

  test('names a sensor and an action that overwrite each other', () => {
    const brain = doing('relax', ({ board, ai }) => ai.tick > 10 && board.set(alert, 0));
    const yard = createYard({ sensors, brain });
    yard.run(40);
    expect(yard.spans()).toEqual([['competing-writers', 1, 'alert', 12, 40, 58]]);
    const [finding] = yard.findings();
    expect(finding.message).toMatch(/action "relax" and sensor "ears"/);
    const writers = yard.eventsOf(finding).map((event) => event?.writer.name);
    expect(writers).toEqual(['ears', 'relax', 'ears']);
  });

  test('is found under a governor, and between named pieces of game code', () => {
    const brain = doing('relax', ({ board }) => board.set(alert, 0));
    const governor = roundRobin({ budget: 1 });
    const yard = createYard({ sensors, brain }, { guards: 30, governor });
    yard.run(400, () => {
      for (const name of ['a', 'bb']) {
        yard.ai.writingAs(name, () => yard.squad.write((board) => board.set(speed, name.length)));
      }
    });
    const kinds = yard.findings().map(({ kind, key }) => `${kind} ${key}`);
    expect(kinds).toEqual([
      'competing-writers speed',
      ...Array(30).fill('competing-writers alert'),
    ]);
  });

  test('is quiet when an action resets a sensed key now and then', () => {
    const brain = doing('relax', ({ board, ai }) => ai.tick % 10 === 0 && board.set(alert, 0));
    const yard = createYard({ sensors, brain });
    yard.run(600);
    expect(yard.findings()).toEqual([]);
  });

  test('is quiet when two writers each add to a value', () => {
    const brain = doing('brake', ({ board }) => board.set(speed, board.getFloat(speed) - 1));
    const yard = createYard({ brain });
    yard.run(100, () => yard.board.set(speed, yard.board.getFloat(speed) + 3));
    expect(yard.findings()).toEqual([]);
  });
});

describe('flapping keys', () => {
  test('spans the switches, and a calm stretch parts two findings', () => {
    const isNoisy = (tick: number) => (tick > 100 && tick <= 120) || (tick > 300 && tick <= 310);
    const sensors = new SensorSet().add(seen, ({ ai }) => isNoisy(ai.tick) && ai.tick % 2 === 1);
    const yard = createYard({ sensors });
    yard.run(400);
    expect(yard.spans()).toEqual([
      ['flapping', 1, 'seen', 101, 120, 20],
      ['flapping', 1, 'seen', 301, 310, 10],
    ]);
    const [finding] = yard.findings();
    expect(finding.message).toBe('"seen" kept switching between true and false.');
    expect(yard.eventsOf(finding)[0]).toMatchObject({ tick: 101, value: true });
  });

  test('is found when a governor puts half a second between turns', () => {
    const brain = doing('dither', ({ board }) => board.set(target, board.get(target) ? 0 : 7));
    const yard = createYard({ brain }, { guards: 30, governor: roundRobin({ budget: 1 }) });
    yard.run(301);
    expect(yard.findings().map(({ kind }) => kind)).toEqual(Array(30).fill('flapping'));
  });

  test('is quiet about slow switches, steady change and a scratch value', () => {
    const brain = doing('work', ({ board, ai }) => {
      board.set(seen, ai.tick % 60 < 30);
      board.set(speed, Math.sin(ai.tick));
      board.clear(target);
      board.set(target, 7);
    });
    const yard = createYard({ brain });
    yard.run(900);
    expect(yard.findings()).toEqual([]);
  });
});

describe('observer-wrote', () => {
  test('points at the write, and at the change that the observer was told of', () => {
    const yard = createYard();
    yard.board.addObserver(alert, () => yard.agent.variables.set('n', yard.ai.tick), 'count');
    yard.agent.variables.addObserver('n', () => {}, { type: 'float' });
    yard.board.addObserver(speed, (board) => [board.set(alert, 1), board.set(seen, true)], 'spook');
    yard.run(3);
    yard.board.set(speed, 2);
    yard.run(3, (tick) => yard.board.set(speed, tick));
    expect(yard.spans()).toEqual([
      ['observer-wrote', 1, 'alert', 3, 6, 4],
      ['observer-wrote', 1, 'n', 3, 3, 1],
      ['observer-wrote', 1, 'seen', 3, 6, 4],
    ]);
    expect(yard.eventsOf(yard.findings()[2])).toMatchObject([
      { key: { name: 'seen' }, writer: { kind: 'observer', name: 'spook' } },
      { key: { name: 'speed' }, value: 2 },
    ]);
  });

  test('is quiet about an observer that takes note or posts a write', () => {
    const brain = doing('run', ({ board, ai }) =>
      [speed, alert].map((key) => board.set(key, 1 / ai.tick)),
    );
    const yard = createYard({ brain });
    yard.board.addObserver(speed, () => yard.squad.post((board) => board.set(seen, true)));
    yard.run(20);
    expect(yard.history.changes('squad', 'seen')).toMatchObject([{ writer: { kind: 'observer' } }]);
    expect(yard.findings()).toEqual([]);
  });
});

describe('unset-place-read', () => {
  const out = { x: 0, y: 0, z: 0 };

  test('names the reader, and the clear that came before', () => {
    const yard = createYard({ brain: doing('walk', ({ board }) => board.getVector3(place, out)) });
    yard.board.set(place, out);
    yard.run(5);
    yard.ai.writingAs('forget', () => yard.board.clear(place));
    yard.run(10);
    expect(yard.spans()).toEqual([['unset-place-read', 1, 'place', 6, 15, 10]]);
    expect(yard.eventsOf(yard.findings()[0])).toMatchObject([
      { type: 'unset-read', writer: { name: 'walk' } },
      { type: 'write', value: undefined, writer: { name: 'forget' } },
    ]);
  });

  test('is quiet when the reader checks first', () => {
    const brain = doing('walk', ({ board }) => board.get(place) && board.getVector3(place, out));
    const yard = createYard({ brain });
    yard.run(10);
    expect(yard.findings()).toEqual([]);
  });
});

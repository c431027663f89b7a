import { inspect, record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import { createVillage } from '../../demo/village/create-village.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import { boardsOf, run } from './watching.ts';

test('the boards are the same with the debugger on and off', () => {
  const [plain, inspected] = [createVillage(), createVillage()];
  const inspector = inspect(inspected.ai);
  inspector.track(inspected.player.entity);
  const history = record(inspected.ai);
  for (let stretch = 0; stretch < 12; stretch++) {
    run(plain, 10);
    run(inspected, 10);
    expect(history.latest()!.agents).toHaveLength(24);
    expect(boardsOf(inspected)).toEqual(boardsOf(plain));
  }
  inspector.dispose();
});

/** Finds signs of a broken game in events that come newest first. */
function symptomsOf(events: Iterable<TraceEvent>): string[] {
  const symptoms = new Set<string>();
  const lastWrite = new Map<string, TraceEvent>();
  const ticksOf = new Map<string, number[]>();
  const isFrequent = (what: string, tick: number, times: number, within: number): boolean => {
    const ticks = [...(ticksOf.get(what) ?? []), tick].slice(-times);
    ticksOf.set(what, ticks);
    return ticks.length === times && ticks[0] - tick < within;
  };

  for (const event of events) {
    const { type, tick, writer } = event;
    if (type === 'error' || type === 'refused') symptoms.add(event.text);
    if (type === 'unset-read') symptoms.add(`${event.key.name} was read while unset`);
    if (type === 'action-ended') {
      const run = `${event.board.serial} ${event.action}`;
      if (isFrequent(run, tick, 4, 120)) symptoms.add(`${event.action} flaps`);
      const failed = event.outcome === 'failed';
      if (failed && isFrequent(`${run} fails`, tick, 4, 600))
        symptoms.add(`${event.action} is stuck`);
    }
    if (type !== 'write' || !event.changed) continue;

    const { key, value } = event;
    const cell = `${event.board.serial} ${key.name}`;
    const numbers = value instanceof Object ? Object.values(value) : [value];
    if (numbers.some(Number.isNaN)) symptoms.add(`${key.name} is not a number`);
    if (key.range && typeof value === 'number' && (value < key.range[0] || value > key.range[1])) {
      symptoms.add(`${key.name} is out of range`);
    }
    if (writer.kind === 'observer') symptoms.add(`an observer wrote ${key.name}`);
    const next = lastWrite.get(cell);
    lastWrite.set(cell, event);
    const isRival = next && next.writer.name !== writer.name && next.tick - tick < 30;
    if (isRival && tick > 0) symptoms.add(`writers compete for ${key.name}`);
    const isDiscrete = key.type !== 'float' && key.type !== 'vector3';
    if (isDiscrete && isFrequent(cell, tick, 5, 60)) symptoms.add(`${key.name} flaps`);
  }
  return [...symptoms];
}

test.each([1, 2, 7])('a day and a night with seed %i show no symptom of a bug', (seed) => {
  const village = createVillage({ seed });
  const history = record(village.ai);
  run(village, 130);
  expect(history.eventCount).toBeGreaterThan(100_000);
  expect(symptomsOf(history.latest()!.events())).toEqual([]);
});

test('the search for symptoms finds those of a village that is tampered with', () => {
  const village = createVillage({ population: 1 });
  const history = record(village.ai);
  const { board } = village.ai.agentOf(1)!;
  run(village, 1, () => {
    board.set(board.layout.key('merry'), village.ai.tick % 2 === 0);
    board.set(board.layout.key('hunger'), village.ai.tick < 30 ? NaN : 2);
  });
  expect(symptomsOf(history.latest()!.events())).toEqual(
    expect.arrayContaining([
      'dance flaps',
      'merry flaps',
      'hunger is not a number',
      'hunger is out of range',
      'writers compete for hunger',
    ]),
  );
});

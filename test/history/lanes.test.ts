import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect } from '../../runtime/debug.ts';
import { History } from '../../runtime/history/history.ts';
import { DoingLane, KeyLane, lifeOf } from '../../runtime/history/lanes-board.ts';
import { eventAfter, eventBefore } from '../../runtime/history/lanes-steps.ts';
import { WorldLane } from '../../runtime/history/lanes-world.ts';
import { ABSENT, type Lane, type LaneValue } from '../../runtime/history/lanes.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { pastScene } from '../../runtime/history/past-scene.ts';
import { finish } from '../../runtime/history/task.ts';
import { defineLayout } from '../../runtime/index.ts';
import { createRandomGame, moves, type Move } from '../support/random-game.ts';
import { readTrace } from '../support/trace-reader.ts';

const OPTIONS = { seed: 4, numRuns: 25 };

interface Followed {
  readonly lane: Lane;
  readonly expected: (moment: MomentView) => LaneValue;
}

/** Adds a lane for each key, variable and agent that the newest moment has. */
function follow(history: History, lanes: Map<string, Followed>): void {
  const latest = history.latest()!;
  const variables = latest.agents.flatMap((agent) => latest.variablesOf(agent));
  for (const { serial, keys, role } of [...latest.agents, ...latest.shared, ...variables]) {
    for (const key of keys.filter(({ name }) => !lanes.has(`${serial} ${name}`))) {
      const expected = (moment: MomentView): LaneValue => {
        const board = moment.board(serial);
        const slot = board?.keys.findIndex(({ name }) => name === key.name) ?? -1;
        return slot < 0 ? ABSENT : moment.valueOf(board!, slot);
      };
      lanes.set(`${serial} ${key.name}`, { lane: new KeyLane(serial, key), expected });
    }
    if (role !== 'agent' || lanes.has(`${serial}`)) continue;
    const expected = (moment: MomentView): LaneValue => {
      const agent = moment.board(serial);
      return agent ? moment.doingOf(agent) : ABSENT;
    };
    lanes.set(`${serial}`, { lane: new DoingLane(serial), expected });
  }
  for (const { lane } of lanes.values()) finish(lane.update(history.segments));
}

/** Plays the moves, with enough steps between them to fill this many segments of 1,024 ticks. */
function play(list: readonly Move[], segments: number, each?: (history: History) => void) {
  const game = createRandomGame();
  const inspector = inspect(game.ai, { keep: 'all' });
  const reader = readTrace(inspector);
  for (const move of list) {
    game.play(move);
    for (let step = 0; step < (segments * 1024) / list.length; step++) game.ai.step(0.25);
    if (segments > 0 || move[0] === 'step') each?.(reader.history);
  }
  game.ai.step(0.25);
  each?.(reader.history);
  inspector.dispose();
  return reader;
}

function expectExact(history: History, lanes: Map<string, Followed>, stride = 1): void {
  const wrong: unknown[] = [];
  for (let tick = history.firstTick; tick <= history.lastTick; tick += stride) {
    const moment = history.near(tick);
    if (moment?.thinned) continue;
    for (const [name, { lane, expected }] of lanes) {
      const [got, wanted] = [lane.valueAt(tick), moment ? expected(moment) : ABSENT];
      if (!isDeepStrictEqual(got, wanted)) wrong.push({ name, tick, got, wanted });
    }
  }
  expect(wrong.slice(0, 3)).toEqual([]);
}

test('a lane that follows a game holds what the history has at every tick', () => {
  const property = fc.property(moves, (list) => {
    const lanes = new Map<string, Followed>();
    const { history } = play(list, 0, (held) => follow(held, lanes));
    expectExact(history, lanes);
  });
  fc.assert(property, { ...OPTIONS, numRuns: 80 });
});

test('lanes stay exact over many segments, across a gap, and as old segments are thinned or dropped', () => {
  const property = fc.property(moves, (list) => {
    const { messages, history: whole } = play(list, 6);
    const history = new History({ keep: whole.bytes * 0.7 });
    const lanes = new Map<string, Followed>();
    for (const [index, message] of messages.entries()) {
      if (message.type !== 'batch' || message.segment === 4) continue;
      history.append(message.segment, message.words);
      if (index % 200 === 0 && history.latest()) follow(history, lanes);
    }
    follow(history, lanes);
    expect(history.gaps).toHaveLength(1);
    expectExact(history, lanes, 7);
    expect(history.at(0)).toBeUndefined();
  });
  fc.assert(property, { ...OPTIONS, numRuns: 3 });
});

test('a value that stays the same is one entry, however many keyframes repeat it', () => {
  const { history } = play(
    Array.from({ length: 6 }, (_move, slot) => ['shared', 0, slot, 1]),
    3,
  );
  const [{ serial, keys }] = history.latest()!.shared;
  for (const key of keys) {
    const lane = new KeyLane(serial, key);
    finish(lane.update(history.segments));
    expect(lane.kinds, key.name).toEqual(['state', 'change']);
  }
});

test('the extent of any entries is that of a plain scan', () => {
  const writes = fc.sample(fc.nat(999), { seed: 4, numRuns: 400 });
  const { history } = play(
    writes.map((value) => ['shared', 0, 1, value]),
    0,
  );
  const lane = new KeyLane(history.latest()!.shared[0].serial, { name: 'i', type: 'int' });
  finish(lane.update(history.segments));
  expect(lane.values.length).toBeGreaterThan(200);
  const index = fc.nat(lane.values.length - 1);
  const property = fc.property(index, fc.nat(80), (first, count) => {
    const last = Math.min(first + count, lane.values.length - 1);
    const numbers = lane.values.slice(first, last + 1).filter((one) => typeof one === 'number');
    expect(lane.extent(first, last)).toEqual({
      least: Math.min(...numbers),
      most: Math.max(...numbers),
    });
  });
  fc.assert(property, { seed: 4 });
});

test("stepping visits each event, and each of a key's changes, in both directions", () => {
  const property = fc.property(moves, (list) => {
    const { history } = play(list, 0);
    const { segments } = history;
    const latest = history.latest()!;
    const walk = (next: (from: number) => number | undefined, from: number, shift: number) => {
      const ids: number[] = [];
      for (let id = next(from); id !== undefined; id = next(id + shift)) ids.push(id);
      return shift > 0 ? ids.reverse() : ids;
    };
    for (const serial of [undefined, ...latest.agents.map((agent) => agent.serial)]) {
      const ids = [...latest.events(serial)].map(({ id }) => id);
      expect(walk((from) => eventBefore(segments, from, serial), latest.end, 0)).toEqual(ids);
      expect(walk((from) => eventAfter(segments, from, serial), 0, 1)).toEqual(ids);
    }
    const [{ serial, keys }] = latest.shared;
    for (const key of keys) {
      const lane = new KeyLane(serial, key);
      finish(lane.update(segments));
      const ids = [...latest.events(serial)]
        .filter((event) => event.type === 'write' && event.changed && event.key.name === key.name)
        .map(({ id }) => id);
      expect(walk((from) => lane.changeFrom(from, -1), latest.end, 0)).toEqual(ids);
      expect(walk((from) => lane.changeFrom(from, 1), 0, 1)).toEqual(ids);
    }
  });
  fc.assert(property, OPTIONS);
});

test("the world's lane counts each tick's changes, however the trace was cut into batches", () => {
  const property = fc.property(moves, (list) => {
    const lane = new WorldLane();
    const { history } = play(list, 0, ({ segments }) => finish(lane.update(segments)));
    const counts = Array.from({ length: history.lastTick + 1 }, () => 0);
    for (const event of history.latest()!.events()) {
      const isAction = event.type === 'action-started' || event.type === 'doing';
      if (isAction || (event.type === 'write' && event.changed)) counts[event.tick]++;
    }
    expect(counts.map((_count, tick) => lane.valueAt(tick))).toEqual(counts);
  });
  fc.assert(property, OPTIONS);
});

test('a past scene has a trail that ends where the agent was, and a life has its ends', () => {
  const { ai, places } = createRandomGame();
  const inspector = inspect(ai);
  const { history } = readTrace(inspector);
  for (let tick = 1; tick <= 100; tick++) {
    places.set(1, tick);
    if (tick === 10) ai.add(1, { name: 'walker', layout: defineLayout({ awake: 'bool' }) });
    ai.step(0.25);
    if (tick === 90) ai.remove(1);
  }
  const { serial } = history.at(60)!.agents[0];
  const { past, positions } = pastScene(history, history.at(60)!, [serial]);
  const xs = [...past!.trails[0].places].filter((_number, at) => at % 3 === 0);
  expect(xs).toEqual(Array.from({ length: 17 }, (_x, at) => 44 + at));
  expect(positions[0]).toBe(60);
  expect(past).toMatchObject({ liveTick: 100, liveTime: 25 });
  expect(lifeOf(history.segments, serial)).toMatchObject({ from: 9, to: 90 });
  inspector.dispose();
});

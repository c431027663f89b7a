import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect, record } from '../../runtime/debug.ts';
import type { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { createRandomGame, moves, type Move } from '../support/random-game.ts';
import { readTrace } from '../support/trace-reader.ts';

function snapshotOf(moment: MomentView) {
  const keysOf = (board: BoardInfo) =>
    board.keys.map((key, slot) => {
      const { value, version, observers } = moment.stateOf(board, slot);
      expect(moment.valueOf(board, slot)).toEqual(value);
      return [key.name, value, version, observers];
    });
  return {
    time: moment.time,
    shared: keysOf(moment.shared[0]),
    agents: moment.agents.map((agent) => ({
      entity: agent.entity,
      name: agent.name,
      doing: moment.doingOf(agent),
      keys: keysOf(agent),
      variables: Object.fromEntries(
        moment.variablesOf(agent).map((one) => [[...one.scope, one.name].join('/'), keysOf(one)]),
      ),
    })),
  };
}

function run(
  list: Move[],
  before: (game: ReturnType<typeof createRandomGame>, index: number) => void,
) {
  const game = createRandomGame();
  const live: unknown[] = [];
  list.forEach((move, index) => {
    before(game, index);
    game.play(move);
    live[game.ai.tick] = game.snapshot();
  });
  return { game, live };
}

function expectExact(history: History, live: unknown[]) {
  expect(history.lastTick).toBe(live.length - 1);
  for (let tick = history.firstTick; tick <= history.lastTick; tick++) {
    const isLost = history.gaps.some(({ from, to }) => tick >= from && tick <= to);
    const moment = history.at(tick);
    if (!isLost) expect(moment).toBeDefined();
    if (moment && live[tick]) expect(snapshotOf(moment)).toEqual(live[tick]);
  }
}

const settings = { seed: 11, numRuns: 60 };

test('a history equals the live boards at every tick, however late it or its recorder starts', () => {
  fc.assert(
    fc.property(moves, fc.nat(9), fc.nat(19), (list, start, join) => {
      const histories: History[] = [];
      let reader!: ReturnType<typeof readTrace>;
      const { game, live } = run(list, ({ ai }, index) => {
        if (index === start) inspect(ai);
        if (index === Math.max(start, join)) reader = readTrace(inspect(ai).open());
        // Each of these starts a new segment.
        if (index >= start && index % 17 === 16) histories.push(record(ai));
      });
      reader.link.send({ type: 'credit', bytes: 0 });
      for (const history of [reader.history, ...histories]) {
        expect(history.gaps).toEqual([]);
        expectExact(history, live);
      }
      inspect(game.ai).dispose();
    }),
    settings,
  );
});

test('a reader that falls behind a small ring shows a gap, and exact ticks on both sides', () => {
  let gaps = 0;
  fc.assert(
    fc.property(moves, (list) => {
      let reader!: ReturnType<typeof readTrace>;
      const { game, live } = run(list, ({ ai }, index) => {
        if (index === 0) reader = readTrace(inspect(ai, { keep: 1000 }).open(), 1500);
      });
      reader.link.send({ type: 'credit', bytes: 1e9 });
      gaps += reader.history.gaps.length;
      expectExact(reader.history, live);
      inspect(game.ai).dispose();
    }),
    settings,
  );
  expect(gaps).toBeGreaterThan(10);
});

test('a keyframe tells a late reader the same last writers as the events told an early one', () => {
  const statesOf = (moment: MomentView) =>
    [...moment.shared, ...moment.agents].map((board) => ({
      keys: board.keys.map((_key, slot) => moment.stateOf(board, slot)),
      running: moment.runningOf(board),
    }));
  fc.assert(
    fc.property(moves, (list) => {
      let early!: History;
      const { game } = run(list, ({ ai }, index) => {
        if (index === 0) early = record(ai);
      });
      const fromEvents = statesOf(early.latest()!);
      expect(statesOf(record(game.ai).latest()!)).toEqual(fromEvents);
    }),
    settings,
  );
});

test("a board's events are those of all events that are about it, in the same order", () => {
  fc.assert(
    fc.property(moves, (list) => {
      let history!: History;
      run(list, ({ ai }, index) => {
        if (index % 30 === 0) history = [history, record(ai)].find(Boolean)!;
      });
      const moment = history.latest()!;
      const all = [...moment.events()];
      expect(all.map(({ id }) => id)).toEqual(all.map(({ id }) => id).sort((a, b) => b - a));
      for (const { serial } of [...moment.agents, ...moment.shared]) {
        const own = all.filter(({ board }) => board?.serial === serial || board?.owner === serial);
        expect([...moment.events(serial)].map(({ id }) => id)).toEqual(own.map(({ id }) => id));
      }
    }),
    { ...settings, numRuns: 30 },
  );
});

test('recording changes nothing on the boards', () => {
  fc.assert(
    fc.property(moves, (list) => {
      const watched = run(list, ({ ai }, index) => {
        if (index % 10 === 0) record(ai).latest();
      });
      expect(watched.live).toEqual(run(list, () => {}).live);
    }),
    { ...settings, numRuns: 30 },
  );
});

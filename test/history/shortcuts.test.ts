// Each quick query is held to the slow one that it stands in for.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { FindingScanner } from '../../runtime/history/findings/finding-scanner.ts';
import type { TraceEvent } from '../../runtime/history/trace-event.ts';
import { AiSystem, defineLayout, type Action } from '../../runtime/index.ts';
import { crowdOf } from '../../runtime/protocol/scene.ts';
import { moves } from '../support/random-game.ts';
import { recordMoves } from '../support/recordings.ts';

const layout = defineLayout({ depth: 'int', awake: 'bool' });
const { depth, awake } = layout.keys;

function isTrouble(event: TraceEvent): boolean {
  if (event.type === 'action-ended') return event.outcome === 'failed';
  return event.type === 'error' || event.type === 'refused';
}

test("a moment's crowd and troubles are what asking one by one gives", () => {
  const seen = { places: 0, troubles: 0 };
  fc.assert(
    fc.property(moves, fc.integer({ min: 5, max: 60 }), (list, movesASegment) => {
      const history = recordMoves(list, movesASegment);
      // Small steps and leaps, both ways.
      for (const share of [0.5, 0.55, 0.45, 0.95, 0.9, 1, 0.1, 0, 0.3, 0.7, 0.65]) {
        const moment = history.at(Math.round(share * history.lastTick))!;
        expect(moment.crowd).toEqual(crowdOf(moment.agents, moment));
        seen.places += moment.crowd.positions.filter((part, at) => at % 3 === 0 && part).length;
        for (const { serial } of moment.agents) {
          const troubles = [...moment.events(serial)].filter(isTrouble).slice(0, 3);
          expect(moment.troubles(serial, 3)).toEqual(troubles);
          seen.troubles += troubles.length;
        }
      }
    }),
    { seed: 2, numRuns: 25 },
  );
  expect(Math.min(seen.places, seen.troubles)).toBeGreaterThan(0);
});

test('troubles are of every sort, and reach back 1,024 ticks', () => {
  const ai = new AiSystem({ onError: () => {} });
  const history = record(ai);
  const brain: Action = {
    name: 'dig',
    tick() {
      if (ai.tick === 12) throw new Error('rock');
      return ai.tick === 10 ? 'failed' : 'running';
    },
  };
  ai.add(1, { name: 'mole', layout, brain });
  while (ai.tick < 1040) ai.step(1);
  const troublesAt = (tick: number) => {
    const moment = history.at(tick)!;
    return moment.troubles(moment.agents[0].serial, 9).map((event) => [event.tick, event.type]);
  };
  expect(troublesAt(1033)).toContainEqual([10, 'action-ended']);
  expect(troublesAt(1034)).not.toContainEqual([10, 'action-ended']);
  expect(troublesAt(1035)).toContainEqual([12, 'error']);
  expect(troublesAt(1036)).toEqual([]);
});

test('a write lists its observers in order, however many writes they make in between', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const { board } = ai.add(1, { name: 'mole', layout });
  board.addObserver(awake, () => board.setInt(depth, board.getInt(depth) + 1), 'first');
  board.addObserver(awake, () => board.setInt(depth, board.getInt(depth) + 1), 'second');
  board.addObserver(awake, () => {}, 'third');
  for (const label of ['near', 'far']) board.addObserver(depth, () => {}, label);
  board.setBool(awake, true);
  const writes = [...history.latest()!.events()].filter((event) => event.type === 'write');
  expect(writes.map(({ told }) => told.join())).toEqual([
    'near,far',
    'near,far',
    'first,second,third',
  ]);
});

test('a tick on which very many keys change is judged in several slices, and wholly', () => {
  const ai = new AiSystem();
  const history = record(ai);
  const agents = Array.from({ length: 5000 }, (_, entity) => ai.add(entity, { name: '', layout }));
  while (ai.tick < 12) {
    for (const { board } of agents) board.setBool(awake, ai.tick % 2 === 0);
    ai.step(1 / 60);
  }
  const scanner = new FindingScanner();
  expect([...scanner.advance(history.segments)].length).toBeGreaterThanOrEqual(12);
  expect(scanner.findings.filter(({ kind }) => kind === 'flapping')).toHaveLength(5000);
});

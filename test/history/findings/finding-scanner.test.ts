import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooser } from './chooser.ts';
import { FindingScanner } from '../../../runtime/history/findings/finding-scanner.ts';
import { FINDING_KINDS, type Finding } from '../../../runtime/history/findings/finding.ts';
import { MOST_ENDED } from '../../../runtime/history/findings/thresholds.ts';
import { AiSystem, roundRobin, SensorSet, type Action } from '../../../runtime/index.ts';
import type { Recorder } from '../../../runtime/recorder/recorder.ts';
import { createRandomGame, moves } from '../../support/random-game.ts';
import { openRecording, record } from '../../../runtime/debug.ts';
import { createYard, doing, layout, scan, spansOf } from './yard.ts';

const { target, place, speed, alert, arrows, seen } = layout.keys;
type Yard = ReturnType<typeof createYard>;

const cut = ({ ai }: Pick<Yard, 'ai'>) => (ai.tracer as Recorder).startSegment();

/** Event ids count keyframes too, so they alone depend on where segments begin. */
const withoutIds = (findings: readonly Finding[]) =>
  findings.map(({ evidence, id: _id, ...rest }) => {
    return { ...rest, evidence: evidence.map(({ tick, label }) => [tick, label]) };
  });

/** Plays stretches of ticks, in each of which some bits turn bugs on. */
function playBugs(stretches: [number, number][], between: (yard: Yard) => void): Yard {
  let bits = 0;
  const on = (bit: number) => ((bits >> bit) & 1) === 1;
  const sensors = new SensorSet()
    .add(seen, ({ board }) => on(0) && !board.get(seen))
    .add(speed, () => (on(1) ? NaN : 1))
    .add(alert, () => (on(2) ? 2 : 0));
  const work: Action = {
    name: 'work',
    tick({ board, variables }) {
      if (on(3)) board.set(alert, 0.5);
      if (on(4)) board.getVector3(place, { x: 0, y: 0, z: 0 });
      if (on(5)) variables.set('prey', 2, 'entity');
      if (on(6) && on(7)) throw new Error('oops');
      return on(6) ? 'failed' : 'running';
    },
  };
  const brain = chooser('decide', [
    { action: doing('flee', () => {}), when: ({ board }) => on(8) && board.getBool(seen) },
    { action: work },
  ]);
  const yard = createYard({ sensors, brain }, { guards: 3, governor: roundRobin({ budget: 2 }) });
  yard.board.set(target, 2);
  yard.board.addObserver(speed, (board) => board.set(arrows, 1));
  yard.history.segments[0].dictionary.rules = {
    custom: [{ kind: 'jumpy', when: 'alert > 1' }],
    muted: [],
  };
  for (const [bugs, ticks] of stretches) {
    bits = bugs;
    yard.gone[on(9) ? 'add' : 'delete'](2);
    if (on(10) && on(11)) yard.ai.reload({ ...yard.kind });
    if (on(12) && yard.ai.remove(3)) yard.ai.add(3, yard.kind);
    yard.run(ticks, () => between(yard));
  }
  return yard;
}

test('findings depend neither on the pieces that were scanned nor on where segments begin', () => {
  const stretches = fc.array(fc.tuple(fc.nat(2 ** 13 - 1), fc.nat(120)), { maxLength: 8 });
  const period = fc.integer({ min: 1, max: 40 });
  const kinds = new Set<string>();
  fc.assert(
    fc.property(stretches, period, period, (list, cutEvery, scanEvery) => {
      const plain = playBugs(list, () => {}).findings();
      const pieced = playBugs(list, (yard) => {
        if (yard.ai.tick % cutEvery === 0) cut(yard);
        if (yard.ai.tick % scanEvery === 0) yard.findings();
      });
      expect(pieced.findings()).toEqual(scan(pieced.history.segments));
      expect(withoutIds(pieced.findings())).toEqual(withoutIds(plain));
      for (const { kind } of plain) kinds.add(kind);
    }),
    { seed: 4, numRuns: 30 },
  );
  expect(kinds).toEqual(new Set([...FINDING_KINDS, 'jumpy']));
});

test('a NaN is reported on every tick that ends with one, whatever the game does', () => {
  fc.assert(
    fc.property(moves, fc.integer({ min: 1, max: 30 }), (list, cutEvery) => {
      const game = createRandomGame();
      const history = record(game.ai);
      const scanner = new FindingScanner();
      list.forEach((move, index) => {
        game.play(move);
        if (index % cutEvery === 0) cut(game);
        const nans = scan(history.segments, scanner).filter(
          ({ kind, key, ongoing }) => kind === 'not-a-number' && key === 'sensed' && ongoing,
        );
        const holders = [...game.ai.agents].filter(({ board }) => {
          return Number.isNaN(board.get(board.layout.key('sensed')));
        });
        expect(new Set(nans.map(({ entity, to }) => `${entity} ${to}`))).toEqual(
          new Set(holders.map(({ entity }) => `${entity} ${game.ai.tick}`)),
        );
      });
      expect(scanner.findings).toEqual(scan(history.segments));
    }),
    { seed: 5, numRuns: 40 },
  );
});

function threeSegments(): Yard {
  const yard = createYard();
  yard.board.set(speed, NaN);
  yard.run(30, (tick) => tick % 10 === 0 && tick < 30 && cut(yard));
  return yard;
}

test('a span stops at a gap, and what holds after it is said to be older', () => {
  const [first, , third] = threeSegments().history.segments;
  const findings = scan([first, third]);
  expect(spansOf(findings)).toEqual([
    ['not-a-number', 1, 'speed', 0, 9, 10],
    ['not-a-number', 1, 'speed', 20, 30, 11],
  ]);
  expect(findings[1].message).toBe('"speed" was already NaN.');
});

test('a span goes on when segments that were already read are dropped', () => {
  const { segments } = threeSegments().history;
  const scanner = new FindingScanner();
  scan(segments.slice(0, 2), scanner);
  expect(scan(segments.slice(2), scanner)).toEqual(scan(segments));
});

test('a task that is dropped at each yield still gets there', () => {
  const yard = createYard(
    { sensors: new SensorSet().add(alert, (agent) => agent.random() * 1.001) },
    { guards: 100 },
  );
  yard.run(400);
  const scanner = new FindingScanner();
  let yields = 0;
  while (!scanner.advance(yard.history.segments).next().done) yields++;
  expect(yields).toBeGreaterThan(2);
  expect(scanner.findings.length).toBeGreaterThan(10);
  expect(scanner.findings).toEqual(yard.findings());
});

test('the revision and the list stay the same while nothing is found', () => {
  const yard = createYard();
  const before = yard.findings();
  yard.run(10, (tick) => yard.board.set(speed, tick));
  expect(yard.findings()).toBe(before);
});

test('a flood of one finding is capped, and pushes out no other', () => {
  const sensors = new SensorSet().add(alert, ({ ai }) => (ai.tick % 3) * 0.75);
  const yard = createYard({ sensors }, { guards: 100 });
  yard.run(2, (tick) => yard.board.set(arrows, tick === 1 ? 99 : 0));
  yard.run(328);
  const scanner = new FindingScanner();
  const findings = scan(yard.history.segments, scanner);
  expect(findings[0].key).toBe('arrows');
  expect(findings.length).toBeLessThanOrEqual(MOST_ENDED + 101);
  expect(findings.length + scanner.omitted).toBe(11_001);
  expect(yard.history.findings()).toHaveLength(11_001);
});

test("a game's own kind points at the write that made it true, and mutes apply to the past", () => {
  const yard = createYard();
  const { dictionary } = yard.history.segments[0];
  yard.run(10, (tick) => yard.board.set(speed, tick));
  yard.board.set(alert, 2);
  yard.board.set(arrows, 12);
  expect(yard.findings()).toHaveLength(2);

  const custom = [{ kind: 'hasty', when: 'speed > 3 && speed < 8' }];
  dictionary.rules = { custom, muted: [{ kind: 'out-of-range', key: 'alert' }] };
  expect(yard.spans()).toEqual([
    ['hasty', 1, undefined, 4, 7, 4],
    ['out-of-range', 1, 'arrows', 10, 10, 1],
  ]);
  expect(yard.eventsOf(yard.findings()[0])).toMatchObject([{ key: { name: 'speed' }, value: 4 }]);

  dictionary.rules = { custom, muted: [{ kind: 'out-of-range' }, { kind: 'hasty' }] };
  expect(yard.findings()).toEqual([]);
});

test('a recorded condition that does not compile is a finding, not a crash', () => {
  const yard = createYard();
  yard.history.segments[0].dictionary.rules = { custom: [{ kind: 'odd', when: '>' }], muted: [] };
  expect(yard.findings()).toMatchObject([
    { kind: 'error', message: expect.stringContaining('"odd" is not valid') },
  ]);
});

test('a saved recording gives the findings of its game, rules included', async () => {
  const ai = new AiSystem();
  const history = record(ai, { findings: { custom: { hasty: 'speed > 3' }, mute: ['flapping'] } });
  const sensors = new SensorSet()
    .add(speed, () => ai.tick)
    .add(seen, () => ai.tick % 2 === 0)
    .add(alert, () => ai.tick / 10);
  ai.add(0, { name: 'guard', layout, sensors });
  for (let step = 0; step < 20; step++) ai.step(1 / 60);

  expect(spansOf(history.findings())).toEqual([
    ['hasty', 0, undefined, 4, 20, 17],
    ['out-of-range', 0, 'alert', 11, 20, 10],
  ]);
  expect((await openRecording(await history.save())).findings()).toEqual(history.findings());
});

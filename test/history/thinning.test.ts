import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inspect, openRecording, record } from '../../runtime/debug.ts';
import { History } from '../../runtime/history/history.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import { Thinner } from '../../runtime/history/thinning/thinner.ts';
import { AiSystem, defineLayout, SensorSet, vector3 } from '../../runtime/index.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Recorder } from '../../runtime/recorder/recorder.ts';
import { createRandomGame, moves } from '../support/random-game.ts';
import { readTrace } from '../support/trace-reader.ts';

const isRare = (type: string) => ['bool', 'symbol', 'entity'].includes(type);

/** A thinned segment may still know the place of an entity that the exact one had let go of. */
function stateOf(moment: MomentView, exact: MomentView, numbersToo: boolean) {
  const keysOf = (board: BoardInfo) =>
    board.keys.map((key, slot) => {
      const state = moment.stateOf(board, slot);
      if (isRare(key.type)) return state;
      const { value, writer, observers } = state;
      return [numbersToo ? value : value === undefined, writer, observers];
    });
  const place = vector3();
  return [...moment.shared, ...moment.agents].map((board) => ({
    board,
    keys: [board, ...moment.variablesOf(board)].map(keysOf),
    running: moment.runningOf(board),
    doing: moment.doingOf(board),
    place: numbersToo &&
      exact.positionOf(board.entity, place) &&
      moment.positionOf(board.entity, place) && { ...place },
  }));
}

test('thinning keeps rare changes, actions and writers at every tick, and numbers at its samples', () => {
  const thinner = new Thinner();
  fc.assert(
    fc.property(moves, (list) => {
      const game = createRandomGame();
      const whole = record(game.ai);
      list.forEach((move, index) => {
        for (let again = move[0] === 'step' ? 30 : 1; again > 0; again--) game.play(move);
        if (index % 7 === 6) record(game.ai).stop();
      });
      const thin = new History();
      thinner.restart();
      for (const { words, settled } of whole.segments) {
        thinner.read(words, 0, settled);
        thin.append(0, thinner.finishSource());
      }
      expect([thin.segments.length, thin.lastTick]).toEqual([1, whole.lastTick]);
      for (let tick = 0; tick < whole.lastTick; tick += 3) {
        const isSample = tick % 120 === 0;
        const exact = whole.at(tick)!;
        expect(stateOf(thin.near(tick)!, exact, isSample)).toEqual(stateOf(exact, exact, isSample));
      }
    }),
    { seed: 5, numRuns: 12 },
  );
});

const layout = defineLayout({ drift: 'float', awake: 'bool', alarmed: 'bool' });
const { drift, awake, alarmed } = layout.keys;
const sensors = new SensorSet()
  .add(drift, ({ ai, entity }) => (ai.tick === 777 && entity === 3 ? NaN : ai.tick / 8))
  .add(awake, ({ ai }) => ai.tick % 1000 < 500, { name: 'clock' });

function start(keep: number | 'all') {
  const ai = new AiSystem();
  for (let entity = 0; entity < 40; entity++) ai.add(entity, { name: 'owl', layout, sensors });
  const board = ai.boardOf(3)!;
  board.addObserver(awake, () => board.set(alarmed, board.get(awake)!), 'echo');
  const inspector = inspect(ai, { keep });
  return { ai, inspector, run: () => Array.from({ length: 12_000 }, () => ai.step(1 / 60)) };
}

function expectMeaningKept(history: History) {
  expect([history.firstTick, history.lastTick, history.gaps]).toEqual([0, 12_000, []]);
  expect(history.thinned).toEqual([{ from: 0, to: expect.any(Number) }]);
  const partial = { partial: true };
  const changes = history.changes(3, 'awake', partial);
  expect(changes.map(({ tick }) => tick).slice(0, 4)).toEqual([1, 500, 1000, 1500]);
  expect([changes.length, changes[1].writer]).toEqual([25, { kind: 'sensor', name: 'clock' }]);
  expect(history.findings(partial).filter(({ kind }) => kind !== 'observer-wrote')).toMatchObject([
    { kind: 'not-a-number', entity: 3, from: 777 },
  ]);
  expect(history.find('awake', partial).filter(({ entity }) => entity === 3)).toHaveLength(13);

  expect([history.at(600), history.near(600)!.thinned]).toEqual([undefined, true]);
  expect(() => history.valueAt(3, 'drift', 600)).toThrow('was thinned');
  expect(() => history.changes(3, 'awake')).toThrow('was thinned');
  expect(history.valueAt(3, 'drift', 11_999)).toBe(11_999 / 8);
}

test("at its cap, the game's ring thins its past instead of losing it, also in a saved file", async () => {
  const { ai, inspector, run } = start(3 * 2 ** 20);
  run();
  expect((ai.tracer as Recorder).ring.bytes).toBeLessThanOrEqual(3 * 2 ** 20);
  expectMeaningKept(readTrace(inspector.open()).history);
  expectMeaningKept(await openRecording(await inspector.save()));
});

test('at its cap, a history thins itself, and an id of an event that is gone names no other', () => {
  const { inspector, run } = start(2 ** 21);
  const history = new History({ keep: 8 * 2 ** 20 });
  const { link } = readTrace(inspector.open(), 0, history);
  link.send({ type: 'credit', bytes: 1e12 });
  run();
  expect(history.bytes).toBeLessThanOrEqual(8 * 2 ** 20);
  expectMeaningKept(history);
  expect([300, 301, 5000].map((id) => history.event(id))).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a lowered cap takes effect at once, by thinning as far as that is enough', () => {
  const { inspector, run } = start('all');
  run();
  const { history } = readTrace(inspector.open());
  expect(history.bytes).toBeGreaterThan(16 * 2 ** 20);
  history.keep = 8 * 2 ** 20;
  expect(history.bytes).toBeLessThanOrEqual(history.keep);
  expectMeaningKept(history);

  history.keep = 1;
  expect([history.segments.length, history.latest()!.tick]).toEqual([1, 12_000]);
  expect(() => (history.keep = NaN)).toThrow('a number of bytes above 0, not NaN');
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { record } from '../../runtime/debug.ts';
import { diffRecordings } from '../../runtime/history/diff.ts';
import type { History } from '../../runtime/history/history.ts';
import { openRecording } from '../../runtime/history/open-recording.ts';
import { AiSystem, defineLayout, SharedBlackboard, type Agent } from '../../runtime/index.ts';
import { writeRecording } from '../../runtime/protocol/recording-writer.ts';
import { moves } from '../support/random-game.ts';
import { fileOf, partStarts, recordCrowd, recordMoves, traceOf } from '../support/recordings.ts';

const layout = defineLayout({ alert: 'float', stance: 'symbol' });
const { alert, stance } = layout.keys;

/** Two agents and a shared board. The script runs on tick 2, before a write that all runs make. */
function play(script: (ilse: Agent, squad: SharedBlackboard) => unknown, ticks = 3): History {
  const ai = new AiSystem();
  const history = record(ai);
  const squad = new SharedBlackboard(layout, 'squad');
  const ilse = ai.add(7, { name: 'guard', layout }, { name: 'Ilse' });
  const other = ai.add(8, { name: 'guard', layout });
  ai.share(squad);
  ilse.board.set(alert, 0.5);
  while (ai.tick < ticks) {
    ai.step(1);
    if (ai.tick === 2) ai.writingAs('script', () => script(ilse, squad));
    other.board.set(alert, ai.tick);
  }
  return history;
}

const plain = play(() => {});
const script = { kind: 'game', name: 'script' };

test('it names the first write with two values, and who made it', () => {
  const [a, b] = ['up', 'down'].map((value) => play(({ board }) => board.set(stance, value)));
  expect(diffRecordings(a, b)).toEqual({
    tick: 2,
    entity: 7,
    key: 'stance',
    a: 'up',
    b: 'down',
    reason: 'value',
    board: 'Ilse',
    writerA: script,
    writerB: script,
  });
});

test('it names a change that only one run made, whichever run that is', () => {
  const cleared = play(({ board }) => board.clear(alert));
  const where = { tick: 2, entity: 7, key: 'alert', reason: 'extra' };
  expect(diffRecordings(cleared, plain)).toMatchObject({ ...where, a: undefined, b: 0.5 });
  expect(diffRecordings(plain, cleared)).toMatchObject({ ...where, a: 0.5, writerB: script });
});

test('it tells when the same changes came in another order', () => {
  const a = play(({ board }) => [board.set(alert, 1), board.set(stance, 'up')]);
  const b = play(({ board }) => [board.set(stance, 'up'), board.set(alert, 1)]);
  expect(diffRecordings(a, b)).toMatchObject({ key: 'alert', a: 1, b: 0.5, reason: 'order' });
});

test('it covers shared boards, and variables by scope and type', () => {
  const shared = play((_ilse, squad) => squad.write((board) => board.set(alert, 1)));
  expect(diffRecordings(plain, shared)).toMatchObject({ entity: undefined, board: 'squad', b: 1 });

  const [left, right] = ['left', 'right'].map((scope) => {
    return play(({ variables }) => variables.scope(scope).set('n', 1, 'int'));
  });
  const flag = play(({ variables }) => variables.scope('left').set('n', true));
  const where = { entity: 7, board: 'Ilse', key: 'n', scope: ['left'], a: 1 };
  expect(diffRecordings(left, right)).toMatchObject({ ...where, b: undefined });
  expect(diffRecordings(left, flag)).toMatchObject({ ...where, b: true, reason: 'value' });
});

test('a run that ends early parts at the next change of the other', () => {
  const longer = play(() => {}, 5);
  const where = { tick: 4, entity: 8, reason: 'ended' };
  expect(diffRecordings(plain, longer)).toMatchObject({ ...where, a: undefined, b: 4 });
  expect(diffRecordings(longer, plain, { partial: true })).toMatchObject({ ...where, a: 4 });
});

test('unchanged writes and the order of keys in a layout do not count', () => {
  const turned = { name: 'guard', layout: defineLayout({ stance: 'symbol', alert: 'float' }) };
  const a = play(({ board }) => [board.set(alert, 0.5), board.set(stance, 'up')]);
  const b = play(({ ai }) => {
    ai.remove(7);
    ai.add(7, turned).board.set(turned.layout.keys.stance, 'up');
  });
  expect(diffRecordings(a, b)).toBeNull();
});

test('it finds a difference exactly when the decoded changes differ, wherever segments begin', () => {
  const changesOf = (history: History) =>
    [...history.latest()!.events()].reverse().flatMap((event) => {
      if (event.type !== 'write' || !event.changed) return [];
      const { tick, board, key, value } = event;
      const shown = typeof value === 'object' && value ? Object.values(value).join() : value;
      return [`${tick} ${board.role} ${board.entity} ${board.scope.join()} ${key.name} ${shown}`];
    });
  let differences = 0;
  fc.assert(
    fc.property(moves, fc.nat(19), (list, dropped) => {
      const a = recordMoves(list, 7);
      const b = recordMoves(list.toSpliced(dropped, 1), 11);
      expect(diffRecordings(a, recordMoves(list, 13))).toBeNull();
      const [ours, theirs] = [changesOf(a), changesOf(b)];
      const first = [...ours, 'end'].findIndex((one, index) => one !== (theirs[index] ?? 'end'));
      const ticks = [ours[first], theirs[first]].filter(Boolean).map((one) => parseInt(one));
      expect(diffRecordings(a, b)?.tick).toBe(first < 0 ? undefined : Math.min(...ticks));
      if (first >= 0) differences++;
    }),
    { seed: 5, numRuns: 50 },
  );
  expect(differences).toBeGreaterThan(10);
});

test('a run that is not whole throws, or with partial is compared on the ticks it holds', async () => {
  const whole = recordCrowd(2, 13, 3);
  const file = await fileOf(whole);
  const only = async (...numbers: number[]) => {
    const segments = numbers.map((number) => [traceOf(whole)[number]]);
    return openRecording(await writeRecording({ name: '', segments }));
  };
  const cut = await openRecording(file.subarray(0, partStarts(file)[3]));
  const late = await only(3, 4);
  for (const part of [cut, late, await only(0, 2, 3, 4)]) {
    expect(() => diffRecordings(whole, part)).toThrow(/partial: true/);
    expect(diffRecordings(part, whole, { partial: true })).toBeNull();
    expect(diffRecordings(part, recordCrowd(3, 13), { partial: true })?.entity).toBe(2);
  }
  expect(() => diffRecordings(cut, late, { partial: true })).toThrow(/no whole tick in common/);
});

test('it refuses what is no history, and a misspelt option', () => {
  expect(() => diffRecordings(plain, new Uint8Array(1) as never)).toThrow(/await openRecording/);
  expect(() => diffRecordings(plain, plain, { parital: true } as never)).toThrow(/"partial"/);
});

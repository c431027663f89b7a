import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openRecording } from '../../runtime/history/open-recording.ts';
import { header, Op } from '../../runtime/protocol/events.ts';
import { RecordingError } from '../../runtime/protocol/recording-format.ts';
import { writeRecording } from '../../runtime/protocol/recording-writer.ts';
import { contentsOf, forge, partOf } from '../support/forged-recording.ts';
import { moves } from '../support/random-game.ts';
import { fileOf, partStarts, recordCrowd, recordMoves, traceOf } from '../support/recordings.ts';

const small = await fileOf(recordCrowd(3, 6, 2));
const crowd = recordCrowd(3000, 40, 25);
const large = await fileOf(crowd);

test('a file gives back every word of every segment, and its name', async () => {
  await fc.assert(
    fc.asyncProperty(moves, fc.string({ unit: 'binary' }), async (list, name) => {
      const history = recordMoves(list, 25);
      const recording = await openRecording(await fileOf(history, name));
      expect(traceOf(recording).map(String)).toEqual(traceOf(history).map(String));
      expect(recording).toMatchObject({ name, cutShort: false, lastTick: history.lastTick });
    }),
    { seed: 4, numRuns: 25 },
  );
});

test('it opens from a view into a larger buffer, an ArrayBuffer and a Blob', async () => {
  const view = Uint8Array.of(9, ...small, 9).subarray(1, -1);
  for (const bytes of [view, small.buffer, new Blob([small])]) {
    const recording = await openRecording(bytes);
    expect(recording.changes(2, 'count').map(({ value }) => value)).toEqual([1, 2, 3, 4, 5, 6]);
  }
  await expect(openRecording('run.boardsight' as never)).rejects.toThrow(/bytes of its file/);
});

test('a cut file opens up to a tick that is exact, and does not pass as whole', async () => {
  const lastTicks: number[] = [];
  for (const start of partStarts(large).slice(2)) {
    for (const end of [start, start + 5, start + 20]) {
      const recording = await openRecording(large.subarray(0, end));
      const { lastTick } = recording;
      expect(recording.cutShort).toBe(true);
      expect(recording.valueAt(2999, 'count', lastTick)).toBe(lastTick || undefined);
      expect(() => recording.valueAt(0, 'count', lastTick + 1)).toThrow(/not held/);
      expect(() => recording.changes(0, 'count')).toThrow(`cut short after tick ${lastTick}`);
      expect(recording.changes(0, 'count', { partial: true })).toHaveLength(lastTick);
      lastTicks.push(lastTick);
    }
  }
  expect(new Set(lastTicks).size).toBeGreaterThan(3);
  expect(lastTicks.at(-1)).toBeGreaterThan(25);
});

test('a file that is cut before its first whole tick says so', async () => {
  for (const end of [3, 16, 20, 40, partStarts(small)[2] - 1]) {
    await expect(openRecording(small.subarray(0, end))).rejects.toThrow(/cut short before/);
  }
});

test('a run that lacks its start, its middle or its end is still not whole once saved', async () => {
  const segments = traceOf(recordCrowd(3, 7, 2)).map((words) => [words]);
  const changes = async (source: object) => {
    const file = await writeRecording({ name: '', segments, ...source });
    return (await openRecording(file)).changes(0, 'count');
  };
  await expect(changes({ segments: segments.slice(1) })).rejects.toThrow(/dropped/);
  await expect(changes({ segments: segments.toSpliced(1, 1) })).rejects.toThrow(/dropped/);
  await expect(changes({ cutShort: true })).rejects.toThrow(/cut short/);
  expect(await changes({ segments: segments.slice(1), firstSegment: 1 })).toHaveLength(5);
});

test('a file that is empty, of another kind or newer is refused with the cause', async () => {
  const asText = Buffer.from(Buffer.from(small).toString());
  await expect(openRecording(new Blob([]))).rejects.toThrow('This file is empty.');
  await expect(openRecording(Buffer.from('{}'))).rejects.toThrow(/not a Boardsight recording/);
  await expect(openRecording(asText)).rejects.toThrow(/handled as text/);
  await expect(openRecording(forge([], 99))).rejects.toThrow(/version 99.*Update Boardsight/);
});

test('a part that is lost or repeated, and data after the end, are damage', async () => {
  const [, , second, third] = partStarts(small);
  const files = [
    [small.subarray(0, second), small.subarray(third)],
    [small.subarray(0, third), small.subarray(second)],
    [small, small],
  ];
  for (const pieces of files) {
    await expect(openRecording(Buffer.concat(pieces))).rejects.toThrow(/damaged/);
  }
});

test('a file past a limit is refused before its events are read', async () => {
  const [summary, ...rest] = contentsOf(small);
  const claiming = (totals: object) => {
    const text = JSON.stringify({ ...JSON.parse(String(summary)), ...totals });
    return openRecording(forge([Buffer.from(text), ...rest].map(partOf)));
  };
  await expect(claiming({ words: 2 ** 29 })).rejects.toThrow(/2048 MB, and the limit is 1024 MB/);
  await expect(claiming({ segments: 1e6 })).rejects.toThrow(/1000000 segments/);
  await expect(claiming({ words: 10 })).rejects.toThrow(/more than it says/);

  const piece = new Blob([small, new Uint8Array(2 ** 20)]);
  const huge = new Blob(Array.from({ length: 1024 }, () => piece));
  await expect(openRecording(huge)).rejects.toThrow(/the file takes 102\d MB/);
});

test('a part that unpacks to more than it says is stopped', async () => {
  const { packed } = partOf(new Uint8Array(2 ** 25));
  await expect(openRecording(forge([{ packed, length: 99 }]))).rejects.toThrow(/longer than/);
  await expect(openRecording(forge([{ packed, length: 2 ** 25 }]))).rejects.toThrow(/too long/);
});

test('events that make no sense are refused as a whole, with the same kind of error', async () => {
  const [words] = traceOf(recordCrowd(1, 1));
  const segments = [[words, Int32Array.of(header(Op.cleared, 999))]];
  const opening = openRecording(await writeRecording({ name: '', segments }));
  await expect(opening).rejects.toThrow(RecordingError);
  await expect(opening).rejects.toThrow(/damaged/);
});

test('opening and writing report rising progress, and stop when told to', async () => {
  const source = { name: '', segments: traceOf(crowd).map((words) => [words]) };
  const jobs = [openRecording.bind(null, large), writeRecording.bind(null, source)];
  for (const job of jobs) {
    const seen: number[] = [];
    await job({ onProgress: (fraction) => seen.push(fraction) });
    expect(seen).toEqual(seen.toSorted((one, other) => one - other));
    expect(seen.at(-1)).toBe(1);

    const controller = new AbortController();
    const onProgress = () => controller.abort(new Error('Enough.'));
    await expect(job({ onProgress, signal: controller.signal })).rejects.toThrow('Enough.');
    await expect(job({ signal: controller.signal })).rejects.toThrow('Enough.');
  }
});

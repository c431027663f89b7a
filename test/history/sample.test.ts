import { readFile, writeFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { openRecording } from '../../runtime/history/open-recording.ts';
import type { Recording } from '../../runtime/history/recording.ts';
import { FORMAT_VERSION } from '../../runtime/protocol/events.ts';
import { fileOf, traceOf } from '../support/recordings.ts';
import { recordSampleGame } from '../support/sample-game.ts';

// Real stacks would put the paths of the machine that made the sample into it.
vi.mock('../../runtime/board/call-stack.ts', () => ({
  callStack: () => 'Error: site\n    at http://localhost/guard.ts:1:1',
}));

const sampleOf = (version: number) => new URL(`version-${version}.boardsight`, import.meta.url);

const fresh = await fileOf(recordSampleGame(), 'sample');

// Once for each format version. A sample is never replaced, since users' files are not either.
if (process.env.WRITE_SAMPLE) await writeFile(sampleOf(FORMAT_VERSION), fresh, { flag: 'wx' });

function expectSample(recording: Recording): void {
  expect(recording).toMatchObject({ name: 'sample', cutShort: false, firstTick: 0, lastTick: 12 });
  expect(recording.gaps).toEqual([]);
  expect(recording.changes(1, 'alert').map(({ value }) => value)).toEqual(
    Array.from({ length: 12 }, (_, index) => (index + 1) / 10),
  );
  expect(recording.changes(1, 'stance')).toEqual([
    { tick: 1, value: 'crouched', writer: { kind: 'observer', name: 'duck' } },
  ]);
  expect(recording.changes('squad', 'alarm')).toEqual([
    { tick: 5, value: true, writer: { kind: 'action', name: 'watch' } },
  ]);
  expect([7, 8].map((tick) => recording.valueAt(1, 'target', tick))).toEqual([2, undefined]);
  expect(recording.valueAt(1, 'lastSeen', 12)).toEqual({ x: 1.5, y: -2, z: NaN });
  expect(recording.valueAt(1, ['patrol', 'waypoint'], 12)).toBe(3);
  expect(recording.valueAt(2, 'clock', 8)).toBe(2);

  const moment = recording.at(8)!;
  const place = { x: 0, y: 0, z: 0 };
  moment.positionOf(2, place);
  expect(place).toEqual({ x: 2, y: 0, z: 4 });
  expect(moment.agents.map(({ name }) => name)).toEqual(['Ilse', 'Größe 🐺']);
  expect(moment.doingOf(moment.agents[0])).toBe('watch');
  expect(moment.detailsOf(moment.agents[0]).map(({ subject }) => subject)).toContain(2);
  const notes = [...recording.latest()!.events()].filter(({ type }) => type === 'note');
  expect(notes).toMatchObject([{ tick: 11, text: 'door opened' }]);
}

test('the sample game, saved now, opens whole', async () => {
  const recording = await openRecording(fresh);
  expectSample(recording);
  const texts = traceOf(recording).map((words) => Buffer.from(words.buffer).toString('utf16le'));
  expect(texts.join()).not.toContain('sample-game');
});

test('a file of format version 1 opens whole', async () => {
  expectSample(await openRecording(await readFile(sampleOf(1))));
});

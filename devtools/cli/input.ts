import { readFile, stat } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { openRecording } from '../../runtime/history/open-recording.ts';
import type { Recording } from '../../runtime/history/recording.ts';
import type { Segment } from '../../runtime/history/segment.ts';
import { expectWithin, RECORDING_LIMITS } from '../../runtime/protocol/recording-format.ts';
import { Progress } from './progress.ts';

/** A recording that was named on the command line. */
export interface Input {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly recording: Recording;
  readonly segments: readonly Segment[];
  /** What is missing of the run, as a sentence; undefined if nothing is. */
  readonly missing: string | undefined;
}

export async function readInput(file: string, showProgress?: boolean): Promise<Input> {
  const progress = new Progress(`Opening ${file}`, showProgress);
  try {
    expectWithin((await stat(file)).size, RECORDING_LIMITS.fileBytes, 'the file takes');
    const bytes = await readFile(file);
    const recording = await openRecording(bytes, { onProgress: progress.show });
    const segments = recording.wholeSegments({ partial: true });
    return { file, bytes, recording, segments, missing: missingOf(recording) };
  } catch (error) {
    throw fileError(file, error);
  } finally {
    progress.end();
  }
}

/** Names the file, and gives the system's errors in words. */
export function fileError(file: string, cause: unknown): Error {
  const { errno, message } = cause as NodeJS.ErrnoException;
  return new Error(`${file}: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}`, { cause });
}

function missingOf(recording: Recording): string | undefined {
  const { cutShort, firstTick, lastTick, gaps, thinned } = recording;
  try {
    recording.wholeSegments();
    return undefined;
  } catch {
    const lost = [
      ...gaps.map(({ from, to }) => `, but not ${from} to ${to}`),
      ...thinned.map(({ from, to }) => `, and only samples of ${from} to ${to}`),
    ].join('');
    const cause = cutShort ? 'This recording was cut short' : 'Some of this run was dropped';
    return `${cause}. It holds ticks ${firstTick} to ${lastTick}${lost}.`;
  }
}

import { header, lengthOf, Op, opOf } from '../protocol/events.ts';
import {
  expectIntact,
  expectWithin,
  RECORDING_LIMITS,
  RecordingError,
} from '../protocol/recording-format.ts';
import { Pace, type ProgressOptions } from '../protocol/recording-pace.ts';
import {
  RecordingReader,
  TOO_SHORT,
  type Batch,
  type RecordingBytes,
} from '../protocol/recording-reader.ts';
import { Recording } from './recording.ts';
import { TraceError } from './trace-error.ts';

/**
 * Opens a `.boardsight` file. One that was cut short opens up to its last whole tick, and says so in
 * `cutShort`. Any other fault rejects with a `RecordingError` that gives the cause.
 */
export async function openRecording(
  bytes: RecordingBytes,
  options: ProgressOptions = {},
): Promise<Recording> {
  const pace = new Pace(options);
  const reader = new RecordingReader(bytes, pace);
  const summary = await reader.summary();
  const recording = new Recording(summary);

  // A tick is held back until the next one begins, so that a cut never shows half of one as exact.
  let held: Batch[] = [];
  for await (const batch of reader.batches(summary)) {
    const { segment, words } = batch;
    const step = lastStepIn(words);
    if (step < 0) {
      held.push(batch);
    } else {
      await takeIn(recording, [...held, { segment, words: words.subarray(0, step) }], pace);
      held = [{ segment, words: words.subarray(step) }];
    }
  }

  if (reader.isWhole) {
    await takeIn(recording, held, pace);
    expectIntact(recording.segments.length > 0, 'it has no whole keyframe');
  } else {
    if (recording.segments.length === 0) throw new RecordingError(TOO_SHORT);
    const words = Int32Array.of(header(Op.settled, 0));
    await takeIn(recording, [{ segment: held[0].segment, words }], pace);
    recording.markCutShort();
  }
  pace.finish();
  return recording;
}

async function takeIn(recording: Recording, batches: readonly Batch[], pace: Pace): Promise<void> {
  for (const { segment, words } of batches) {
    await pace.breathe();
    try {
      recording.append(segment, words);
    } catch (cause) {
      throw cause instanceof TraceError ? new RecordingError(cause.message, { cause }) : cause;
    }
    expectWithin(recording.bytes, RECORDING_LIMITS.memoryBytes, 'opening it takes at least');
  }
}

function lastStepIn(words: Int32Array): number {
  let step = -1;
  for (let at = 0; at < words.length; at += lengthOf(words[at])) {
    if (opOf(words[at]) === Op.step) step = at;
  }
  return step;
}

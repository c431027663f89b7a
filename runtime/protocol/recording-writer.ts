import { FORMAT_VERSION } from './events.ts';
import { deflate } from './recording-deflate.ts';
import {
  checksumOf,
  checkTotals,
  expectWithin,
  fieldOf,
  FRAME_BYTES,
  MAGIC,
  makeFrame,
  PART_WORDS,
  RECORDING_LIMITS,
  RecordingError,
  type Summary,
} from './recording-format.ts';
import { join, Pace, type ProgressOptions } from './recording-pace.ts';
import { Packer } from './recording-packing.ts';

/** Words packed between two looks at the clock: few enough for code that is not yet compiled. */
const STRIDE_WORDS = 2048;

export interface RecordingSource {
  readonly name: string;
  /** Each is a list of arrays of whole events, which must not change until the file is written. */
  readonly segments: readonly (readonly Int32Array[])[];
  /** The number of the segment with which the run counts as whole: 0 by default. */
  readonly firstSegment?: number;
  /** Whether the run's end is missing, as in a recording that was cut short and is saved again. */
  readonly cutShort?: boolean;
}

/** Makes a `.boardsight` file, a couple of milliseconds of work at a time. */
export async function writeRecording(
  source: RecordingSource,
  options: ProgressOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const pace = new Pace(options);
  const segments = source.segments.filter((pages) => pages.some((page) => page.length > 0));
  const summary = summarise({ ...source, segments });
  const file = new PartList(pace);
  await file.add([new TextEncoder().encode(JSON.stringify(summary))]);

  const packer = new Packer();
  for (const pages of segments) {
    for (const page of pages) {
      for (let at = 0; at < page.length;) {
        const from = at;
        const room = Math.min(STRIDE_WORDS, PART_WORDS - packer.words);
        at = packer.add(page, from, Math.min(page.length, from + room));
        pace.progress = Math.min(1, pace.progress + (at - from) / summary.words);
        await (packer.words >= PART_WORDS ? file.add(packer.take()) : pace.breathe());
      }
    }
    if (packer.words > 0) await file.add(packer.take());
  }
  const bytes = await join(file.pieces, pace);
  pace.finish();
  return bytes;
}

function summarise(source: RecordingSource): Summary {
  const { name, segments, firstSegment = 0, cutShort = false } = source;
  if (segments.length === 0) throw new RecordingError('There is nothing to save yet.');
  const summary: Summary = {
    name: name.slice(0, RECORDING_LIMITS.nameLength),
    segments: segments.length,
    words: segments.flat().reduce((sum, page) => sum + page.length, 0),
    firstSegment,
    cutShort,
  };
  checkTotals(summary);
  return summary;
}

/** The pieces of a file, from its preamble on. */
class PartList {
  #frame = makeFrame([fieldOf(MAGIC, 0), fieldOf(MAGIC, 1), FORMAT_VERSION]);
  readonly pieces: Uint8Array[] = [this.#frame];
  #bytes = FRAME_BYTES;
  readonly #pace: Pace;

  constructor(pace: Pace) {
    this.#pace = pace;
  }

  async add(content: readonly Uint8Array[]): Promise<void> {
    const plain = await join(content, this.#pace);
    const packed = await deflate(plain, this.#pace);
    this.#frame = makeFrame([packed.length, plain.length, checksumOf(packed)], this.#frame);
    this.pieces.push(this.#frame, packed);
    this.#bytes += FRAME_BYTES + packed.length;
    expectWithin(this.#bytes, RECORDING_LIMITS.fileBytes, 'the file takes');
  }
}

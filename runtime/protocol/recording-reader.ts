import * as v from 'valibot';
import { describe } from '../values/describe.ts';
import { FORMAT_VERSION, Op, opOf } from './events.ts';
import { inflate } from './recording-deflate.ts';
import {
  checksumOf,
  checkTotals,
  expectIntact,
  expectWithin,
  fieldOf,
  FRAME_BYTES,
  isSealed,
  MAGIC,
  PART_WORDS,
  RECORDING_LIMITS,
  RecordingError,
  summarySchema,
  type Summary,
} from './recording-format.ts';
import type { Pace } from './recording-pace.ts';
import { MAX_PART_BYTES, unpack } from './recording-packing.ts';
import { Predictor } from './recording-predictor.ts';

/** A file's bytes. A `Blob`, such as a dropped `File`, is read a part at a time. */
export type RecordingBytes = Uint8Array | ArrayBuffer | Blob;

/** Events of one segment, as `History.append` takes them. */
export interface Batch {
  readonly segment: number;
  readonly words: Int32Array;
}

export const TOO_SHORT = 'This recording was cut short before its first whole tick.';

/** Reads a file from its start: `summary` first, and then `batches`. */
export class RecordingReader {
  /** Whether `batches` found all that the summary promised. */
  isWhole = false;
  readonly #file: Uint8Array | Blob;
  readonly #size: number;
  readonly #pace: Pace;
  #at = 0;
  #frame: Uint8Array | undefined;

  constructor(bytes: RecordingBytes, pace: Pace) {
    const file = bytes instanceof ArrayBuffer ? new Uint8Array(bytes) : bytes;
    if (!(file instanceof Uint8Array || file instanceof Blob)) {
      throw new TypeError(
        `A recording is opened from the bytes of its file: a Uint8Array, an ArrayBuffer or a ` +
          `Blob, not ${describe(bytes)}.`,
      );
    }
    this.#file = file;
    this.#size = file instanceof Blob ? file.size : file.length;
    this.#pace = pace;
  }

  async summary(): Promise<Summary> {
    this.#frame = await this.#take(FRAME_BYTES);
    checkPreamble(this.#frame);
    expectWithin(this.#size, RECORDING_LIMITS.fileBytes, 'the file takes');
    const part = await this.#part();
    if (part === undefined) throw new RecordingError(TOO_SHORT);
    const schema = v.pipe(v.string(), v.parseJson(), summarySchema);
    const parsed = v.safeParse(schema, new TextDecoder().decode(part));
    expectIntact(parsed.success, 'its summary is not valid');
    checkTotals(parsed.output);
    return parsed.output;
  }

  /** Ends early, with no error, where the file was cut. */
  async *batches(summary: Summary): AsyncGenerator<Batch> {
    const predictor = new Predictor();
    let segment = -1;
    let segments = 0;
    let isOpen = false;
    for (let left = summary.words; left > 0;) {
      const part = await this.#part();
      if (part === undefined) return;
      const words = unpack(part, predictor);
      const opens = opOf(words[0]) === Op.segment;
      // Only a segment's last part may be small, which bounds the number of parts.
      expectIntact(opens ? words[1] > segment : isOpen, 'its segments are out of order');
      isOpen = words.length >= PART_WORDS;
      if (opens) [segment, segments] = [words[1], segments + 1];
      left -= words.length;
      expectIntact(left >= 0 && segments <= summary.segments, 'it holds more than it says');
      this.#pace.progress = this.#at / this.#size;
      yield { segment, words };
    }
    expectIntact(segments === summary.segments, 'it holds less than it says');
    expectIntact(this.#at === this.#size, 'other data follows its end');
    this.isWhole = true;
  }

  /** The next part's content, or nothing if the file ends before the part does. */
  async #part(): Promise<Uint8Array | undefined> {
    const place = `the part at byte ${this.#at}`;
    const frame = await this.#take(FRAME_BYTES);
    if (frame.length < FRAME_BYTES) return undefined;
    expectIntact(isSealed(frame, this.#frame), `the header of ${place} fails its checksum`);
    this.#frame = frame;

    const [packedLength, plainLength, checksum] = [0, 1, 2].map((index) => fieldOf(frame, index));
    expectIntact(Math.max(packedLength, plainLength) <= MAX_PART_BYTES, `${place} is too long`);
    const packed = await this.#take(packedLength);
    if (packed.length < packedLength) return undefined;
    expectIntact(checksumOf(packed) === checksum, `${place} fails its checksum`);
    return inflate(packed, plainLength, this.#pace);
  }

  async #take(length: number): Promise<Uint8Array> {
    const from = this.#at;
    this.#at = Math.min(from + length, this.#size);
    if (this.#file instanceof Uint8Array) return this.#file.subarray(from, this.#at);
    return new Uint8Array(await this.#file.slice(from, this.#at).arrayBuffer());
  }
}

function checkPreamble(preamble: Uint8Array): void {
  if (preamble.length === 0) throw new RecordingError('This file is empty.');
  if (!preamble.subarray(0, MAGIC.length).every((byte, index) => byte === MAGIC[index])) {
    const wasText = new TextDecoder().decode(preamble).includes('BSIGHT');
    expectIntact(!wasText, 'its first bytes were changed, as when a file is handled as text');
    throw new RecordingError('This file is not a Boardsight recording.');
  }
  if (preamble.length < FRAME_BYTES) throw new RecordingError(TOO_SHORT);
  const version = fieldOf(preamble, 2);
  expectIntact(isSealed(preamble) && version > 0, 'its version fails its checksum');
  if (version > FORMAT_VERSION) {
    throw new RecordingError(
      `This recording has format version ${version}, and this Boardsight reads up to version ` +
        `${FORMAT_VERSION}. Update Boardsight.`,
    );
  }
}

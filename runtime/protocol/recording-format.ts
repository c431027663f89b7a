import CRC32 from 'crc-32';
import * as v from 'valibot';
import { MAX_NAME_LENGTH } from '../values/checks.ts';
import { count } from './descriptions.ts';

// The frame of a .boardsight file: a preamble, then parts. docs/recording-format.md describes it.

/** Its first byte is not ASCII and its last is a line feed, so a transfer as text spoils it. */
export const MAGIC: Uint8Array = Uint8Array.from('\x89BSIGHT\n', (letter) => letter.charCodeAt(0));

/** The preamble and each part's header: three 32-bit fields, then a checksum of them. */
export const FRAME_BYTES = 16;
const CHECKED_BYTES = 12;

/** A part is closed once it has this many words of events. */
export const PART_WORDS = 1 << 16;

/** What a recording may hold. Writing refuses what opening would. */
export const RECORDING_LIMITS = {
  fileBytes: 2 ** 30,
  /** Of events, once unpacked. */
  traceBytes: 2 ** 30,
  /** Of events and their index together. */
  memoryBytes: 3 * 2 ** 30,
  eventBytes: 2 ** 22,
  segments: 20_000,
  nameLength: MAX_NAME_LENGTH,
} as const;

export const MAX_PART_WORDS: number = PART_WORDS + RECORDING_LIMITS.eventBytes / 4;

/** The first part, as JSON. Its totals let a reader refuse at once, and tell when it has all. */
export const summarySchema = v.object({
  name: v.pipe(v.string(), v.maxLength(RECORDING_LIMITS.nameLength)),
  segments: count,
  words: count,
  firstSegment: count,
  cutShort: v.boolean(),
});

export type Summary = v.InferOutput<typeof summarySchema>;

/** A recording that cannot be written or opened. The message gives the cause. */
export class RecordingError extends Error {
  override readonly name = 'RecordingError';
}

export function expectIntact(intact: unknown, what: string): asserts intact {
  if (!intact) throw new RecordingError(`This recording is damaged: ${what}.`);
}

export function expectWithin(bytes: number, limit: number, what: string): void {
  if (bytes <= limit) return;
  const megabytes = (amount: number): string => `${Math.ceil(amount / 2 ** 20)} MB`;
  throw new RecordingError(
    `This recording is too large: ${what} ${megabytes(bytes)}, and the limit is ` +
      `${megabytes(limit)}. Record a shorter run, or keep less of it.`,
  );
}

export function checkTotals({ words, segments }: Summary): void {
  expectWithin(words * 4, RECORDING_LIMITS.traceBytes, 'its events take');
  if (segments <= RECORDING_LIMITS.segments) return;
  throw new RecordingError(
    `This recording is too large: it has ${segments} segments, and the limit is ` +
      `${RECORDING_LIMITS.segments}. Record a shorter run, or keep less of it.`,
  );
}

/** One of a frame's four fields. */
export function fieldOf(frame: Uint8Array, index: number): number {
  return new DataView(frame.buffer, frame.byteOffset).getUint32(index * 4, true);
}

export function checksumOf(bytes: Uint8Array, seed = 0): number {
  return CRC32.buf(bytes, seed) >>> 0;
}

/** Each frame's checksum goes on from the one before, so a part that is lost or moved shows. */
function sealOf(frame: Uint8Array, previous: Uint8Array | undefined): number {
  return checksumOf(frame.subarray(0, CHECKED_BYTES), previous && fieldOf(previous, 3));
}

export function makeFrame(fields: readonly number[], previous?: Uint8Array): Uint8Array {
  const frame = new Uint8Array(FRAME_BYTES);
  const view = new DataView(frame.buffer);
  fields.forEach((field, index) => view.setUint32(index * 4, field, true));
  view.setUint32(CHECKED_BYTES, sealOf(frame, previous), true);
  return frame;
}

export function isSealed(frame: Uint8Array, previous?: Uint8Array): boolean {
  return fieldOf(frame, 3) === sealOf(frame, previous);
}

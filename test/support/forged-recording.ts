import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  checksumOf,
  fieldOf,
  FRAME_BYTES,
  MAGIC,
  makeFrame,
} from '../../runtime/protocol/recording-format.ts';
import { partStarts } from './recordings.ts';

// Files with right checksums and wrong content, which reach the checks behind the checksums.

export interface Part {
  readonly packed: Uint8Array;
  readonly length: number;
}

export function partOf(content: Uint8Array): Part {
  return { packed: deflateRawSync(content), length: content.length };
}

export function contentsOf(file: Uint8Array): Uint8Array[] {
  return partStarts(file).map((at, index, starts) => {
    return inflateRawSync(file.subarray(at + FRAME_BYTES, starts[index + 1]));
  });
}

export function forge(parts: readonly Part[], version = 1): Uint8Array {
  let frame = makeFrame([fieldOf(MAGIC, 0), fieldOf(MAGIC, 1), version]);
  const pieces = [frame];
  for (const { packed, length } of parts) {
    frame = makeFrame([packed.length, length, checksumOf(packed)], frame);
    pieces.push(frame, packed);
  }
  return Buffer.concat(pieces);
}

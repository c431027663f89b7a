import { expectIntact } from './recording-format.ts';
import { join, type Pace } from './recording-pace.ts';

/** Browsers work through a chunk in one go, on the page's thread, so chunks are kept small. */
const CHUNK_BYTES = 8192;

export async function deflate(bytes: Uint8Array, pace: Pace): Promise<Uint8Array> {
  const reader = chunksOf(bytes, pace)
    .pipeThrough(new CompressionStream('deflate-raw'))
    .getReader();
  const pieces: Uint8Array[] = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
  }
  return join(pieces, pace);
}

/** Stops as soon as there is more than `length`, so a small file cannot fill the memory. */
export async function inflate(bytes: Uint8Array, length: number, pace: Pace): Promise<Uint8Array> {
  const reader = chunksOf(bytes, pace)
    .pipeThrough(new DecompressionStream('deflate-raw'))
    .getReader();
  const whole = new Uint8Array(length);
  for (let at = 0; ;) {
    const next = await reader.read().catch(() => undefined);
    // An abort ends the stream too, and must not be taken for damage.
    await pace.breathe();
    expectIntact(next, 'a part does not unpack');
    if (next.done) {
      expectIntact(at === length, 'a part is shorter than it says');
      return whole;
    }
    const fits = at + next.value.length <= length;
    if (!fits) await reader.cancel().catch(() => undefined);
    expectIntact(fits, 'a part is longer than it says');
    whole.set(next.value, at);
    at += next.value.length;
  }
}

function chunksOf(bytes: Uint8Array, pace: Pace): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      await pace.breathe();
      if (at >= bytes.length) controller.close();
      else controller.enqueue(new Uint8Array(bytes.subarray(at, (at += CHUNK_BYTES))));
    },
  });
}

import type { CDPSession, Frame } from 'puppeteer-core';

/** The megabytes of objects and buffers that a frame's process holds after a full collection. */
export async function megabytesOf(frame: Frame): Promise<number> {
  // A frame's own session is public in all but its type.
  const { client } = frame as Frame & { client: CDPSession };
  // Buffers are freed a little after the collection that finds them dead.
  for (let round = 0; round < 2; round++) await client.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await client.send('Runtime.getHeapUsage');
  return (usedSize + backingStorageSize) / 2 ** 20;
}

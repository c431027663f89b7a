import { carryOut, percentile, type Measurement, type Order } from '../measure.ts';

/** Chromium's own figure, which counts array buffers. A flag makes it exact. */
function usedBytes(): number {
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

/** A page is not told of collections, so this takes the median, which leaves them out. */
function growthPerCall(work: () => void, calls: number): number {
  const growths = Array.from({ length: Math.min(Math.max(calls, 9), 99) }, () => {
    const before = usedBytes();
    work();
    return usedBytes() - before;
  });
  return percentile(growths.map(Math.abs), 0.5);
}

function garbagePerCall(work: () => void, calls: number): number {
  return Math.max(0, growthPerCall(work, calls) - growthPerCall(() => {}, calls));
}

export function carryOutInPage(order: Order): Promise<Measurement> {
  return carryOut(order, { usedBytes, garbagePerCall });
}

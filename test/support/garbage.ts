import { GCProfiler, getHeapStatistics } from 'node:v8';

function allocatedBy(work: () => void, calls: number): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  for (let call = 0; call < calls; call++) work();
  let bytes = getHeapStatistics().used_heap_size - before;
  for (const { beforeGC, afterGC } of profiler.stop().statistics) {
    bytes += beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  }
  return bytes;
}

/**
 * The heap bytes that one call allocates, less what measuring costs. It is the least of three runs,
 * since a compilation that ends during one of them lands on the heap too.
 */
export function garbagePerCall(work: () => void, calls: number): number {
  const least = (count: number): number =>
    Math.min(allocatedBy(work, count), allocatedBy(work, count), allocatedBy(work, count));
  return Math.max(0, Math.round((least(calls) - least(0)) / calls));
}

// No event tells of a terminated worker, and pings would mistake a breakpoint or a long step for
// one. But the browser releases a worker's Web Locks as it ends.

/** Holds a lock until `released` aborts. False where there are none: in Node, or over plain HTTP. */
export function holdLock(name: string, released: AbortSignal): Promise<boolean> {
  return new Promise<boolean>((resolve, reject) => {
    const hold = (): Promise<unknown> | undefined => {
      resolve(true);
      if (released.aborted) return undefined;
      return new Promise((release) => released.addEventListener('abort', release));
    };
    navigator.locks.request(name, hold).catch(reject);
  }).catch(() => false);
}

export function whenReleased(name: string, cancelled: AbortSignal, then: () => void): void {
  navigator.locks.request(name, { signal: cancelled }, then).catch(() => {});
}

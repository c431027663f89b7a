declare const scheduler: {
  postTask(work: () => void, options: { priority: string }): Promise<void>;
};

/** Asked for during a frame, this comes as soon as the browser has done that frame's rendering. */
export function afterRendering(): Promise<void> {
  return scheduler.postTask(() => {}, { priority: 'user-blocking' });
}

export function nextFrame(): Promise<number> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

/** Comes after the timers that are already due. */
export function afterTimers(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * Acts once in each frame, as a drag does, and gives each frame's milliseconds: the handlers,
 * rendering, layout, paint, and whatever the panel put off to a timer or to the next frame.
 */
export async function timeFrames(count: number, act: (frame: number) => void): Promise<number[]> {
  const times: number[] = [];
  let coming = nextFrame();
  for (let frame = 0; frame < count; frame++) {
    // After a slow frame the next may have passed, and acting outside one would miss its rendering.
    const hasPassed = (await Promise.race([coming, Promise.resolve()])) !== undefined;
    await (hasPassed ? nextFrame() : coming);
    const start = performance.now();
    // Asked for before the panel can, so that this is first in the next frame too.
    coming = nextFrame();
    act(frame);
    await afterRendering();
    await afterTimers();
    times.push(performance.now() - start);
  }
  return times;
}

const PATIENCE_MILLISECONDS = 120_000;

/** Waits for something, and gives the longest time for which input would have had to wait. */
export async function longestBlock(what: string, isDone: () => boolean): Promise<number> {
  const start = performance.now();
  let longest = 0;
  do {
    const before = performance.now();
    if (before - start > PATIENCE_MILLISECONDS) throw new Error(`Gave up waiting for ${what}.`);
    await scheduler.postTask(() => {}, { priority: 'user-visible' });
    longest = Math.max(longest, performance.now() - before);
  } while (!isDone());
  return longest;
}

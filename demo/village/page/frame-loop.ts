import { STEP_SECONDS, type Village } from '../create-village.ts';

/** Once stepping has taken this long in a frame, the village slows down, and the page does not. */
const STEPPING_MS = 8;
const MOST_STEPS_BEHIND = 6;

/** Steps the village at a fixed rate, whatever the display's, and calls back for each frame. */
export function runFrames(village: Village, onFrame: () => void): void {
  let last: number | undefined;
  let owed = 0;
  requestAnimationFrame(function frame(now) {
    // Asked for first, so that an error in edited code does not end the loop.
    requestAnimationFrame(frame);
    owed = Math.min(owed + (now - (last ?? now)) / 1000 / STEP_SECONDS, MOST_STEPS_BEHIND);
    last = now;
    const deadline = performance.now() + STEPPING_MS;
    try {
      // Rounding keeps a display at the village's own rate to exactly one step a frame.
      for (; owed >= 0.5 && performance.now() < deadline; owed--) village.step();
    } finally {
      onFrame();
    }
  });
}

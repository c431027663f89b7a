import type { Overlay } from 'boardsight/overlay';
import type { Game } from '../step/boardsight.ts';
import { afterRendering, nextFrame } from './frames.ts';
import { gridGame, showOverlay } from './overlay.ts';

/** Sums, in milliseconds, over a stretch of frames. */
export interface Stretch {
  readonly elapsed: number;
  readonly stepping: number;
  /** From the overlay's first canvas call to the end of the browser's rendering. */
  readonly painting: number;
  readonly tick: number;
  readonly checksum: number;
}

let game: Game;
let overlay: Overlay | undefined;
let paintingFrom: number | undefined;

export function start(agents: number, isDebugged: boolean): void {
  game = gridGame(agents);
  if (!isDebugged) return;
  overlay = showOverlay(game);
  // The overlay resets its canvas once it has all of its shapes.
  const sheet = CanvasRenderingContext2D.prototype;
  sheet.reset = new Proxy(Reflect.get(sheet, 'reset'), {
    apply(reset, context) {
      paintingFrom ??= performance.now();
      Reflect.apply(reset, context, []);
    },
  });
}

/** One tick for each frame. */
export async function run(ticks: number): Promise<Stretch> {
  const began = performance.now();
  let stepping = 0;
  let painting = 0;
  for (let tick = 0; tick < ticks; tick++) {
    await nextFrame();
    game.contender.prepare!();
    const before = performance.now();
    game.contender.step();
    stepping += performance.now() - before;
    paintingFrom = undefined;
    overlay?.draw();
    if (overlay && paintingFrom === undefined) throw new Error('The overlay did not paint.');
    const from = paintingFrom ?? performance.now();
    await afterRendering();
    painting += performance.now() - from;
  }
  const elapsed = performance.now() - began;
  return { elapsed, stepping, painting, tick: game.ai.tick, checksum: game.contender.checksum() };
}

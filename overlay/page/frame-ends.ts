/**
 * Calls back on every frame, after all of its `requestAnimationFrame` callbacks and before it is
 * shown. One more such callback could run before the game's, and so be a frame behind it. Resize
 * observers run in just that gap, and one that has newly begun to observe is always told.
 */
export class FrameEnds {
  readonly #observer: ResizeObserver;
  #request = 0;

  constructor(callback: () => void) {
    this.#observer = new ResizeObserver(() => {
      this.#observer.disconnect();
      callback();
    });
  }

  start(): void {
    this.stop();
    const onFrame = (): void => {
      this.#request = requestAnimationFrame(onFrame);
      // The root has a size even while the game's canvas has none.
      this.#observer.observe(document.documentElement);
    };
    this.#request = requestAnimationFrame(onFrame);
  }

  stop(): void {
    cancelAnimationFrame(this.#request);
    this.#observer.disconnect();
  }
}

import { repaint } from '../shapes/paint.ts';
import type { Rect } from '../shapes/rect.ts';
import type { Shape } from '../shapes/shape.ts';

/** Layout works in fractions of a pixel, so a smaller error cannot be corrected. */
const TOLERANCE = 0.05;

const FIRST_GUESS: Rect = { x: 0, y: 0, width: 100, height: 100 };

/**
 * A transparent canvas that lies on the game's own, so the game may draw with any API. It is the
 * game canvas's next sibling, which keeps the page's menus above it, and takes no pointer events.
 */
export class Sheet {
  readonly #game: HTMLCanvasElement;
  readonly #host = document.createElement('boardsight-overlay');
  readonly #canvas = document.createElement('canvas');
  readonly #context = this.#canvas.getContext('2d')!;
  #placed = FIRST_GUESS;

  constructor(game: HTMLCanvasElement) {
    this.#game = game;
    this.#host.style.cssText = 'all: initial !important; display: contents !important';
    this.#host.ariaHidden = 'true';
    this.#canvas.style.cssText =
      'inset: auto; margin: 0; border: 0; padding: 0; background: none; pointer-events: none';
    this.#host.attachShadow({ mode: 'open' }).append(this.#canvas);
    this.#place(FIRST_GUESS);
  }

  /** Covers this part of the window with shapes, in pixels from that part's corner. */
  show(shapes: readonly Shape[], area: Rect): void {
    this.#attach();
    this.#align(area);
    repaint(this.#context, area, shapes);
  }

  hide(): void {
    this.#host.remove();
    // Gives back the pixels.
    this.#canvas.width = 0;
  }

  #attach(): void {
    if (this.#host.parentNode !== this.#game.parentNode) this.#game.after(this.#host);
    const { position, zIndex } = getComputedStyle(this.#game);
    this.#canvas.style.position = position === 'fixed' ? 'fixed' : 'absolute';
    this.#canvas.style.zIndex = zIndex;

    // A canvas in full screen is in the top layer, and only a later arrival there can cover it.
    const onTop = this.#game.matches(':fullscreen');
    if (onTop === this.#canvas.matches(':popover-open')) return;
    this.#canvas.popover = onTop ? 'manual' : null;
    if (onTop) this.#canvas.showPopover();
  }

  /** Corrects by the error that it measures, which holds under any ancestor's scroll or scale. */
  #align(area: Rect): void {
    const actual = this.#canvas.getBoundingClientRect();
    const sides = ['x', 'y', 'width', 'height'] as const;
    if (sides.every((side) => Math.abs(actual[side] - area[side]) < TOLERANCE)) return;
    const { x, y, width, height } = this.#placed;
    const across = width / actual.width;
    const down = height / actual.height;
    if (!Number.isFinite(across + down)) return this.#place(FIRST_GUESS);
    this.#place({
      x: x + (area.x - actual.x) * across,
      y: y + (area.y - actual.y) * down,
      width: area.width * across,
      height: area.height * down,
    });
  }

  #place(rect: Rect): void {
    this.#placed = rect;
    const [left, top, width, height] = [rect.x, rect.y, rect.width, rect.height].map(
      (length) => `${length}px`,
    );
    Object.assign(this.#canvas.style, { left, top, width, height });
  }
}

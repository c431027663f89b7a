import type { UpAxis, Vector3 } from '../../runtime/values/vector.ts';
import { roundUp } from './round-up.ts';

/** A place on the ground, or in pixels from the map's corner. */
export interface Spot {
  x: number;
  y: number;
}

/** The share of the map that a fit fills. */
const FILLED = 0.84;
/** How much of the world is shown round agents that all stand on one spot. */
const LONE_SPAN = 20;
const ZOOM = { least: 1e-9, most: 1e6 };

/** Looks straight down on a world: on x and z if y is up, and on x and y if z is. */
export class MapCamera {
  up: UpAxis = 'y';
  width = 1;
  height = 1;
  /** Whether the second axis grows up the screen, and not down it as on a canvas. */
  flipped = false;
  /** Pixels to a unit of the world. */
  zoom = 1;
  centre: Spot = { x: 0, y: 0 };

  /** The name of the axis that runs down the screen. */
  get across(): 'y' | 'z' {
    return this.up === 'y' ? 'z' : 'y';
  }

  get #down(): number {
    return this.flipped ? -this.zoom : this.zoom;
  }

  readonly toScreen = (point: Vector3, out: Spot): void => {
    out.x = this.width / 2 + (point.x - this.centre.x) * this.zoom;
    out.y = this.height / 2 + (point[this.across] - this.centre.y) * this.#down;
  };

  toGround({ x, y }: Spot): Spot {
    return {
      x: this.centre.x + (x - this.width / 2) / this.zoom,
      y: this.centre.y + (y - this.height / 2) / this.#down,
    };
  }

  lookAt(point: Vector3): void {
    const centre = { x: point.x, y: point[this.across] };
    if (Number.isFinite(centre.x + centre.y)) this.centre = centre;
  }

  /** Drags the world along by some pixels. */
  pan(right: number, down: number): void {
    this.centre = this.toGround({ x: this.width / 2 - right, y: this.height / 2 - down });
  }

  /** What is under the pixel stays under it. */
  zoomAt(pixel: Spot, factor: number): void {
    const before = this.toGround(pixel);
    this.#setZoom(this.zoom * factor);
    const after = this.toGround(pixel);
    this.centre = { x: this.centre.x + before.x - after.x, y: this.centre.y + before.y - after.y };
  }

  /** Shows all of a scene's positions. False, with nothing changed, if none is a place. */
  fit(positions: Float64Array): boolean {
    const offset = this.up === 'y' ? 2 : 1;
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (let at = 0; at < positions.length; at += 3) {
      const x = positions[at];
      const y = positions[at + offset];
      if (!Number.isFinite(x + y)) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    if (left > right) return false;
    const zoom = FILLED * Math.min(this.width / (right - left), this.height / (bottom - top));
    this.#setZoom(Number.isFinite(zoom) ? zoom : Math.min(this.width, this.height) / LONE_SPAN);
    this.centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
    return true;
  }

  /** The shortest round length, such as 1, 2, 5 or 10, that takes at least this many pixels. */
  roundLength(pixels: number): number {
    return roundUp(pixels / this.zoom);
  }

  #setZoom(zoom: number): void {
    this.zoom = Math.max(ZOOM.least, Math.min(ZOOM.most, zoom));
  }
}

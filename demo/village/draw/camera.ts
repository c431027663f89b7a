import { vector3, type Vector3 } from 'boardsight';

const LEAST_ZOOM = 0.6;
const MOST_ZOOM = 48;

/** Looks straight down on the map. Its sizes are CSS pixels. */
export class Camera {
  readonly centre = vector3();
  /** Pixels to a metre. */
  zoom = 14;
  width = 1;
  height = 1;

  /** Where a place is on the canvas. The overlay draws through this too. */
  readonly project = (place: Vector3, out: { x: number; y: number }): boolean => {
    out.x = (place.x - this.centre.x) * this.zoom + this.width / 2;
    out.y = (place.z - this.centre.z) * this.zoom + this.height / 2;
    return true;
  };

  /** The place under a point of the canvas. */
  placeAt(x: number, y: number): Vector3 {
    const { centre, zoom, width, height } = this;
    return vector3(centre.x + (x - width / 2) / zoom, 0, centre.z + (y - height / 2) / zoom);
  }

  pan(right: number, down: number): void {
    this.centre.x -= right / this.zoom;
    this.centre.z -= down / this.zoom;
  }

  /** Zooms so that the place under a point stays there. */
  zoomAt(x: number, y: number, factor: number): void {
    const before = this.placeAt(x, y);
    this.zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, this.zoom * factor));
    const after = this.placeAt(x, y);
    this.centre.x += before.x - after.x;
    this.centre.z += before.z - after.z;
  }

  /** Shows all of an area around the middle of the map. */
  fit(width: number, depth: number): void {
    Object.assign(this.centre, vector3());
    this.zoom = Math.max(LEAST_ZOOM, Math.min(this.width / width, this.height / depth));
  }

  /** Pans just enough to keep a place away from the edges. */
  keepInView(place: Vector3): void {
    const beyond = (offset: number, size: number): number =>
      Math.sign(offset) * Math.max(0, Math.abs(offset) - (0.36 * size) / this.zoom);
    this.centre.x += beyond(place.x - this.centre.x, this.width);
    this.centre.z += beyond(place.z - this.centre.z, this.height);
  }
}

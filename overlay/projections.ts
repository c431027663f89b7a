import { checkFunction } from '../runtime/values/checks.ts';
import type { UpAxis, Vector3 } from '../runtime/values/vector.ts';
import type { Point, Rect } from './shapes/rect.ts';

/**
 * Where the game's picture is, in CSS pixels from the canvas's corner. It is the whole canvas, but
 * for the bars that `object-fit` or full screen leaves.
 */
export interface Picture extends Rect {
  /** The canvas's `width` and `height`. */
  readonly pixelWidth: number;
  readonly pixelHeight: number;
}

/** Writes CSS pixels from the canvas's corner. Returns false if the point is behind the camera. */
export type Project = (point: Vector3, out: Point, picture: Picture) => boolean | void;

/** A 2D transform, as `context.getTransform()` gives. */
export type Transform = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'e' | 'f', number>>;

const IDENTITY: Transform = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/**
 * For a 2D game. `transform` takes the ground to the canvas's own pixels; with none, they are the
 * same. The ground is x and y, or x and z if `up` is `'y'`.
 */
export function canvasProjection(transform = (): Transform => IDENTITY, up: UpAxis = 'z'): Project {
  checkFunction(transform, "canvasProjection's transform");
  return (point, out, picture) => {
    const { a, b, c, d, e, f } = transform();
    const across = up === 'z' ? point.y : point.z;
    return fromPixels(a * point.x + c * across + e, b * point.x + d * across + f, out, picture);
  };
}

/** For a 3D game, from its view-projection matrix: 16 numbers in WebGL's order. */
export function matrixProjection(viewProjection: () => ArrayLike<number>): Project {
  checkFunction(viewProjection, "matrixProjection's matrix");
  return (point, out, picture) => throughMatrix(viewProjection(), point, out, picture);
}

/** Behind the camera it writes the mirrored point, which tells on which side the real one lies. */
export function throughMatrix(
  matrix: ArrayLike<number>,
  point: Vector3,
  out: Point,
  picture: Rect,
): boolean {
  const depth = timesRow(matrix, 3, point);
  out.x = picture.x + ((1 + timesRow(matrix, 0, point) / depth) / 2) * picture.width;
  out.y = picture.y + ((1 - timesRow(matrix, 1, point) / depth) / 2) * picture.height;
  return depth > 0;
}

export function timesRow(matrix: ArrayLike<number>, row: number, { x, y, z }: Vector3): number {
  return matrix[row] * x + matrix[row + 4] * y + matrix[row + 8] * z + matrix[row + 12];
}

/** Takes the canvas's own pixels to CSS pixels. */
export function fromPixels(x: number, y: number, out: Point, picture: Picture): true {
  out.x = picture.x + (x / picture.pixelWidth) * picture.width;
  out.y = picture.y + (y / picture.pixelHeight) * picture.height;
  return true;
}

/** Plain JavaScript can pass the wrong one of an engine's objects, and must hear so at once. */
export function checkHas(given: unknown, fields: readonly string[], complaint: string): void {
  const fits = fields.some((field) => field in Object(given));
  if (!fits) throw new TypeError(complaint);
}

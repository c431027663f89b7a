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

/** The part of a three.js camera that a projection reads. */
export interface ThreeCamera {
  readonly matrixWorldInverse: { readonly elements: ArrayLike<number> };
  readonly projectionMatrix: { readonly elements: ArrayLike<number> };
}

const IDENTITY: Transform = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

/**
 * For a 2D game. `transform` takes the ground to the canvas's own pixels; with none, they are the
 * same. The ground is x and y, or x and z if `up` is `'y'`.
 */
export function canvasProjection(transform = (): Transform => IDENTITY, up: UpAxis = 'z'): Project {
  return (point, out, picture) => {
    const { a, b, c, d, e, f } = transform();
    const across = up === 'z' ? point.y : point.z;
    out.x = picture.x + ((a * point.x + c * across + e) / picture.pixelWidth) * picture.width;
    out.y = picture.y + ((b * point.x + d * across + f) / picture.pixelHeight) * picture.height;
    return true;
  };
}

/** For a 3D game, from its view-projection matrix: 16 numbers in WebGL's order. */
export function matrixProjection(viewProjection: () => ArrayLike<number>): Project {
  return (point, out, picture) => throughMatrix(viewProjection(), point, out, picture);
}

/** For a three.js camera, perspective or orthographic. */
export function threeProjection(camera: ThreeCamera): Project {
  const inView = { x: 0, y: 0, z: 0 };
  return (point, out, picture) => {
    const view = camera.matrixWorldInverse.elements;
    inView.x = timesRow(view, 0, point);
    inView.y = timesRow(view, 1, point);
    inView.z = timesRow(view, 2, point);
    return throughMatrix(camera.projectionMatrix.elements, inView, out, picture);
  };
}

function throughMatrix(
  matrix: ArrayLike<number>,
  point: Vector3,
  out: Point,
  picture: Picture,
): boolean {
  const depth = timesRow(matrix, 3, point);
  out.x = picture.x + ((1 + timesRow(matrix, 0, point) / depth) / 2) * picture.width;
  out.y = picture.y + ((1 - timesRow(matrix, 1, point) / depth) / 2) * picture.height;
  return depth > 0;
}

function timesRow(matrix: ArrayLike<number>, row: number, { x, y, z }: Vector3): number {
  return matrix[row] * x + matrix[row + 4] * y + matrix[row + 8] * z + matrix[row + 12];
}

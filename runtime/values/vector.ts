/** A point or a direction. Any object with these fields will do, such as an engine's own vector. */
export interface Vector3 {
  x: number;
  y: number;
  z: number;
}

/** What a vector is copied from. A 2D game leaves out `z`, which then reads as 0. */
export interface VectorLike {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** The axis that points at the sky: `'y'` for ground in the XZ plane, `'z'` for the XY plane. */
export type UpAxis = 'y' | 'z';

/** A new vector, zero unless told otherwise. */
export function vector3(x = 0, y = 0, z = 0): Vector3 {
  return { x, y, z };
}

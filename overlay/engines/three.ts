import { checkHas, throughMatrix, timesRow, type Project } from '../projections.ts';

/** The part of a three.js camera that a projection reads. */
export interface ThreeCamera {
  readonly matrixWorldInverse: { readonly elements: ArrayLike<number> };
  readonly projectionMatrix: { readonly elements: ArrayLike<number> };
}

/** For a three.js camera, perspective or orthographic, or a function that gives the one in use. */
export function threeProjection(camera: ThreeCamera | (() => ThreeCamera)): Project {
  if (typeof camera !== 'function') {
    const complaint = 'threeProjection needs a three.js camera, or a function that gives one.';
    checkHas(camera, ['matrixWorldInverse'], complaint);
  }
  const inView = { x: 0, y: 0, z: 0 };
  return (point, out, picture) => {
    const inUse = typeof camera === 'function' ? camera() : camera;
    const view = inUse.matrixWorldInverse.elements;
    inView.x = timesRow(view, 0, point);
    inView.y = timesRow(view, 1, point);
    inView.z = timesRow(view, 2, point);
    return throughMatrix(inUse.projectionMatrix.elements, inView, out, picture);
  };
}

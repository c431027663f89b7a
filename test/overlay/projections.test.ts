import fc from 'fast-check';
import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { Lens } from '../../overlay/frame/lens.ts';
import { canvasProjection, matrixProjection, threeProjection } from '../../overlay/index.ts';
import { contains } from '../../overlay/shapes/rect.ts';
import { BOUNDS } from './scenes.ts';

const picture = { ...BOUNDS, pixelWidth: 1600, pixelHeight: 1200 };
const coordinate = fc.integer({ min: -60, max: 60 });
const point = fc.record({ x: coordinate, y: coordinate, z: coordinate });

const perspective = new PerspectiveCamera(60, 4 / 3);
const orthographic = new OrthographicCamera(-40, 40, 30, -30);
for (const camera of [perspective, orthographic]) {
  camera.position.set(3.3, 10.1, 20.7);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
}
const project = threeProjection(perspective);
const lens = new Lens((world, out) => project(world, out, picture), BOUNDS);

test.each([perspective, orthographic])('both 3D projections agree with a $type', (camera) => {
  const matrix = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse);
  const projections = [threeProjection(camera), matrixProjection(() => matrix.elements)];
  const property = fc.property(point, fc.constantFrom(...projections), (world, projection) => {
    const clip = new Vector3().copy(world).project(camera);
    const ahead = new Vector3().copy(world).applyMatrix4(camera.matrixWorldInverse).z < 0;
    const out = { x: 0, y: 0 };
    expect(projection(world, out, picture)).toBe(ahead || camera === orthographic);
    expect(out.x).toBeCloseTo((clip.x + 1) * 400);
    expect(out.y).toBeCloseTo((1 - clip.y) * 300);
  });
  fc.assert(property, { seed: 7 });
});

test('a 2D projection allows for the transform, the pixel ratio and black bars', () => {
  const transform = () => ({ a: 2, b: 0, c: 0, d: 2, e: 100, f: 0 });
  const out = { x: 0, y: 0 };
  canvasProjection(transform, 'y')({ x: 50, y: 9, z: 30 }, out, { ...picture, x: 40 });
  expect(out).toEqual({ x: 140, y: 30 });
});

test('a line to a point behind the camera leaves by the near edge, and is not mirrored', () => {
  const [start, end] = lens.segment({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 200 })!;
  expect(start.y).toBeCloseTo(300);
  expect(end.y).toBeCloseTo(600);
});

test('any line is cut to the screen', () => {
  const property = fc.property(point, point, (from, to) => {
    expect(lens.segment(from, to)?.filter((end) => !contains(BOUNDS, end)) ?? []).toEqual([]);
  });
  fc.assert(property, { seed: 8, numRuns: 500 });
});

test('a matrix in place of the function that gives it is refused at once', () => {
  expect(() => matrixProjection(new Float32Array(16) as never)).toThrow('must be a function');
  expect(() => canvasProjection({ a: 1 } as never)).toThrow('must be a function');
});

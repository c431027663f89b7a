import fc from 'fast-check';
import { PerspectiveCamera } from 'three';
import { expect, test } from 'vitest';
import type { Viewpoint } from '../../overlay/frame/composer.ts';
import { threeProjection } from '../../overlay/index.ts';
import { colourOf, PALETTE } from '../../overlay/shapes/palette.ts';
import { contains, grow, type Point } from '../../overlay/shapes/rect.ts';
import type { Shape } from '../../overlay/shapes/shape.ts';
import { vector3, type Vector3 } from '../../runtime/values/vector.ts';
import { BOUNDS, keyOf, only, sceneOf, shapesOf, wordsOf } from './scenes.ts';

/** At the origin, looking along -z. */
const project = threeProjection(new PerspectiveCamera(60, 4 / 3));
const picture = { ...BOUNDS, pixelWidth: 800, pixelHeight: 600 };
const IN_3D: Partial<Viewpoint> = { toScreen: (point, out) => project(point, out, picture) };

function shapesFor(at: Vector3, goal: Vector3, view: Partial<Viewpoint> = {}): Shape[] {
  const scene = sceneOf([{ at, keys: [keyOf('goal', 'vector3', goal)] }]);
  return shapesOf(scene, { selected: 1, ...view });
}

function tipsOf(shapes: Shape[], colour = colourOf('vector3')): Point[] {
  return only('path', shapes)
    .filter(({ fill, stroke }) => fill === colour && stroke === PALETTE.shadow)
    .map(({ points }) => points[0]);
}

test('a target off the screen is marked and named where its line leaves', () => {
  const shapes = shapesFor(vector3(400, 100), vector3(5000, 100));
  expect(tipsOf(shapes)).toEqual([{ x: 797, y: 100 }]);
  expect(wordsOf(shapes).filter((word) => word === 'goal')).toHaveLength(2);
});

test('an agent at the very edge, with no room for a line, still has its marker', () => {
  expect(tipsOf(shapesFor(vector3(795, 100), vector3(900, 100)))).toEqual([{ x: 797, y: 100 }]);
});

test('a selected agent off the screen is marked, and so is its target', () => {
  const shapes = shapesFor(vector3(-900, 300), vector3(400, -900));
  expect(tipsOf(shapes, PALETTE.selected)).toEqual([{ x: 3, y: expect.closeTo(300) }]);
  expect(tipsOf(shapes)).toEqual([{ x: expect.closeTo(400), y: 3 }]);
});

test('a marker keeps out from under the legend', () => {
  const reserved = [{ x: 200, y: 570, width: 400, height: 22 }];
  const tips = tipsOf(shapesFor(vector3(400, 100), vector3(400, 900), { reserved }));
  expect(tips).toEqual([{ x: 400, y: expect.closeTo(567) }]);
});

test.each([
  ['in view', vector3(0, 0, -10)],
  ['behind it too', vector3(-1, 0, 10)],
])('a target behind and to the right is marked at the right, for an agent %s', (_where, at) => {
  const tips = tipsOf(shapesFor(at, vector3(2, 0, 10), IN_3D));
  expect(tips).toEqual([{ x: 797, y: expect.closeTo(300) }]);
});

test('a target straight behind the camera is marked at the bottom', () => {
  const tips = tipsOf(shapesFor(vector3(0, 0, -10), vector3(0, 0, 10), IN_3D));
  expect(tips).toEqual([{ x: 400, y: 597 }]);
});

test('a target that is no place has no marker', () => {
  expect(tipsOf(shapesFor(vector3(400, 100), vector3(NaN, 0)))).toEqual([]);
});

test('wherever the two are, a target has one marker at the edge just when it is out of view', () => {
  const coordinate = fc.integer({ min: -30, max: 30 });
  const point = fc.tuple(coordinate, coordinate, coordinate).map((parts) => vector3(...parts));
  const property = fc.property(point, point, (at, goal) => {
    const out = { x: NaN, y: NaN };
    const inView = project(goal, out, picture) && contains(BOUNDS, out);
    const tips = tipsOf(shapesFor(at, goal, IN_3D));
    expect(tips).toHaveLength(inView ? 0 : 1);
    for (const tip of tips) {
      expect([contains(BOUNDS, tip), contains(grow(BOUNDS, -5), tip)]).toEqual([true, false]);
    }
  });
  fc.assert(property, { seed: 9, numRuns: 500 });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MapCamera } from '../../devtools/model/map-camera.ts';

const coordinate = fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 8);
const place = fc.record({ x: coordinate, y: coordinate, z: coordinate });
const cameras = fc
  .record({
    up: fc.constantFrom('y' as const, 'z' as const),
    flipped: fc.boolean(),
    width: fc.integer({ min: 20, max: 2000 }),
    height: fc.integer({ min: 20, max: 2000 }),
  })
  .map((settings) => Object.assign(new MapCamera(), settings));

test('a fit shows every agent that has a place', () => {
  const property = fc.property(cameras, fc.array(place, { minLength: 1 }), (camera, places) => {
    const positions = [NaN, 0, 0, Infinity, 0, 0, ...places.flatMap(({ x, y, z }) => [x, y, z])];
    expect(camera.fit(Float64Array.from(positions))).toBe(true);
    const at = { x: 0, y: 0 };
    for (const one of places) {
      camera.toScreen(one, at);
      expect(at.x > 0 && at.x < camera.width && at.y > 0 && at.y < camera.height).toBe(true);
    }
  });
  fc.assert(property, { seed: 4 });
});

test('what is under the pointer stays under it through a zoom, and follows it in a drag', () => {
  const property = fc.property(
    cameras,
    place,
    fc.double({ min: 0.1, max: 10, noNaN: true }),
    (camera, one, factor) => {
      const [before, after] = [
        { x: 0, y: 0 },
        { x: 0, y: 0 },
      ];
      camera.toScreen(one, before);
      camera.zoomAt(before, factor);
      camera.pan(30, -20);
      camera.toScreen(one, after);
      expect([after.x - before.x, after.y - before.y]).toEqual([
        expect.closeTo(30),
        expect.closeTo(-20),
      ]);
    },
  );
  fc.assert(property, { seed: 4 });
});

test.each([
  [1, 50],
  [30, 2],
  [700, 0.1],
  [0.003, 20_000],
])('at %d pixels to a unit, the scale is %d units long', (zoom, length) => {
  expect(Object.assign(new MapCamera(), { zoom }).roundLength(50)).toBe(length);
});

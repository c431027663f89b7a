import { nearest, nearestOnNavMesh, type NavMeshQuery } from 'boardsight';
import { createFindNearestPolyResult, DEFAULT_QUERY_FILTER, findNearestPoly } from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import { expect, it } from 'vitest';
import { Stage } from './stage.ts';

// Two floors, 10 by 10, with a ditch from x = 10 to x = 14 between them.
const floor = (x: number): number[] => [x, 0, 0, x, 0, 10, x + 10, 0, 10, x + 10, 0, 0];
const { navMesh } = generateSoloNavMesh(
  { positions: [...floor(0), ...floor(14)], indices: [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7] },
  {
    cellSize: 0.25,
    cellHeight: 0.1,
    walkableRadiusWorld: 0.25,
    walkableRadiusVoxels: 1,
    walkableClimbWorld: 0.4,
    walkableClimbVoxels: 4,
    walkableHeightWorld: 2,
    walkableHeightVoxels: 20,
    walkableSlopeAngleDegrees: 45,
    borderSize: 0,
    minRegionArea: 8,
    mergeRegionArea: 20,
    maxSimplificationError: 1.3,
    maxEdgeLength: 12,
    maxVerticesPerPoly: 5,
    detailSampleDistance: 1.5,
    detailSampleMaxError: 0.1,
  },
);

const result = createFindNearestPolyResult();
const mesh: NavMeshQuery = {
  nearestPoint({ x, y, z }, out) {
    findNearestPoly(result, navMesh, [x, y, z], [5, 5, 5], DEFAULT_QUERY_FILTER);
    [out.x, out.y, out.z] = result.position;
    return result.success;
  },
};

function snap(east: number, height: number, range?: number) {
  const stage = new Stage();
  const agent = stage.spawn(0);
  stage.put(0, east, 5, height);
  return nearestOnNavMesh(mesh, { range })(agent)?.position;
}

it('an agent above the mesh finds the ground below it', () => {
  expect(snap(4, 2)).toEqual({ x: 4, y: expect.closeTo(0, 0), z: 5 });
});

it('an agent in the ditch finds the nearer bank', () => {
  expect(snap(11, 0)?.x).toSatisfy((x: number) => x > 9 && x <= 10);
  expect(snap(13, 0)?.x).toSatisfy((x: number) => x >= 14 && x < 15);
});

it('nothing is found far from the mesh, beyond the range, or from a NaN', () => {
  expect([snap(90, 0), snap(12, 0, 1), snap(NaN, 0)]).toEqual([undefined, undefined, undefined]);
});

it("another sensor's target is put on the mesh and keeps its entity", () => {
  const stage = new Stage();
  const agent = stage.spawn(0);
  stage.put(7, 26, 5);
  const found = nearestOnNavMesh(mesh, { of: nearest([7]) })(agent);
  expect(found?.entity).toBe(7);
  expect(found?.position.x).toSatisfy((x: number) => x > 23 && x <= 24);
  expect(nearestOnNavMesh(mesh, { of: nearest([]) })(agent)).toBeNull();
});

it("a library's own mesh object is refused", () => {
  expect(() => nearestOnNavMesh(navMesh as never)).toThrow(/nearestPoint must be a function/);
});

import type { Vector3 } from 'boardsight';
import {
  createFindNearestPolyResult,
  DEFAULT_QUERY_FILTER,
  findNearestPoly,
  findPath,
  type NavMesh,
  type Vec3,
} from 'navcat';
import { generateSoloNavMesh } from 'navcat/blocks';
import type { Hamlet } from './hamlet.ts';
import { HAMLET, isInside, OBSTACLES } from './plan.ts';

const CELL = 0.5;
/** Wider than any obstacle's half, so that every spot has a nearest walkable one. */
const SEARCH: Vec3 = [5, 2, 5];

/** The walkable ground of the plan. One mesh serves every hamlet. */
const navMesh = buildNavMesh();
const nearest = createFindNearestPolyResult();

/** Fills `out` with the walkable place of a hamlet that is nearest to a place. */
export function nearestWalkable(hamlet: Hamlet, place: Vector3, out: Vector3): boolean {
  findNearestPoly(nearest, navMesh, onPlan(hamlet, place), SEARCH, DEFAULT_QUERY_FILTER);
  if (nearest.success) hamlet.place({ x: nearest.position[0], z: nearest.position[2] }, out);
  return nearest.success;
}

/** The corners of the way to a place, or as near to it as the hamlet allows. Empty if none. */
export function findWay(hamlet: Hamlet, from: Vector3, to: Vector3): Vector3[] {
  const [start, end] = [onPlan(hamlet, from), onPlan(hamlet, to)];
  const { path } = findPath(navMesh, start, end, SEARCH, DEFAULT_QUERY_FILTER);
  return path.map(({ position: [x, , z] }) => hamlet.place({ x, z }));
}

function onPlan(hamlet: Hamlet, { x, z }: Vector3): Vec3 {
  const within = (value: number, size: number): number =>
    Math.max(-size / 2, Math.min(size / 2, value));
  return [within(hamlet.planX(x), HAMLET.width), 0, within(hamlet.planZ(z), HAMLET.depth)];
}

function buildNavMesh(): NavMesh {
  const positions: number[] = [];
  const indices: number[] = [];
  // The ground overlaps the neighbours' by the margin that the builder trims from every edge.
  for (let z = -HAMLET.depth / 2 - 1; z <= HAMLET.depth / 2; z++) {
    for (let x = -HAMLET.width / 2 - 1; x <= HAMLET.width / 2; x++) {
      if (OBSTACLES.some((plot) => isInside(plot, x + 0.5, z + 0.5))) continue;
      const first = positions.length / 3;
      positions.push(x, 0, z, x, 0, z + 1, x + 1, 0, z + 1, x + 1, 0, z);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  }
  return generateSoloNavMesh(
    { positions, indices },
    {
      cellSize: CELL,
      cellHeight: CELL,
      walkableRadiusWorld: CELL,
      walkableRadiusVoxels: 1,
      walkableClimbWorld: CELL,
      walkableClimbVoxels: 1,
      walkableHeightWorld: 4 * CELL,
      walkableHeightVoxels: 4,
      walkableSlopeAngleDegrees: 45,
      borderSize: 0,
      minRegionArea: 8,
      mergeRegionArea: 20,
      maxSimplificationError: 1,
      maxEdgeLength: 24,
      maxVerticesPerPoly: 6,
      // The ground is flat, but with a distance of 0 the builder never finishes.
      detailSampleDistance: 6 * CELL,
      detailSampleMaxError: 1,
    },
  ).navMesh;
}

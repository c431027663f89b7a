import type { Vector3 } from 'boardsight';
import type { Body } from './body.ts';
import type { Hamlet } from './hamlet.ts';
import { BUILDINGS, DEN, FIELD, isInside } from './plan.ts';

const UNDERGROWTH_RADIUS = 9;

/** Whether no building of the hamlet stands between two places. */
export function isInPlainSight(hamlet: Hamlet, from: Vector3, to: Vector3): boolean {
  const middleX = hamlet.planX((from.x + to.x) / 2);
  const middleZ = hamlet.planZ((from.z + to.z) / 2);
  const halfX = hamlet.planX(to.x) - middleX;
  const halfZ = hamlet.planZ(to.z) - middleZ;
  // A line misses a rectangle if they lie apart along x, along z, or across the line.
  for (const { x, z, width, depth } of BUILDINGS) {
    if (Math.abs(middleX - x) > width / 2 + Math.abs(halfX)) continue;
    if (Math.abs(middleZ - z) > depth / 2 + Math.abs(halfZ)) continue;
    const across = Math.abs((middleX - x) * halfZ - (middleZ - z) * halfX);
    if (across <= (width * Math.abs(halfZ) + depth * Math.abs(halfX)) / 2) return false;
  }
  return true;
}

/** The wheat hides whoever stands in it, and the undergrowth around the den hides a wolf. */
export function isInCover({ hamlet, position, species }: Body): boolean {
  const [x, z] = [hamlet.planX(position.x), hamlet.planZ(position.z)];
  if (isInside(FIELD, x, z)) return true;
  return species === 'wolf' && Math.hypot(x - DEN.x, z - DEN.z) < UNDERGROWTH_RADIUS;
}

import type { Agent } from '../agents/agent.ts';
import { Point } from '../agents/point.ts';
import type { Entity } from '../values/value-type.ts';
import { BOX_SIZE, HIGH, LOW, RANK } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import type { SpatialIndex } from './spatial-index.ts';

/** Says whether an agent takes notice of a thing, such as by its team. */
export type Filter = (agent: Agent, entity: Entity) => boolean;

/** Each level of the tree sheds at least a quarter, so this is enough for 2^31 points. */
export const MAX_DEPTH = 80;

/**
 * Searches of an index around one point. Distances go in and out through fields, because a double
 * that crosses a call is boxed. Ranges are inclusive.
 */
export class Search {
  readonly origin: Point = new Point();
  rangeSquared = Infinity;
  /** The ranks that `within` found, at its start. */
  readonly ranks: number[] = [];
  protected readonly originByAxis: Float64Array = new Float64Array(3);
  /** The nodes that are still to be visited. */
  protected readonly waiting: Int32Array = new Int32Array(MAX_DEPTH);
  /** The squared distance from the origin to the box that was measured last. */
  protected boxGap = 0;

  /** Lists the members in range, but for one entity, in `ranks`. Returns how many. */
  within(index: SpatialIndex, except: Entity | null): number {
    if (index.size === 0) return 0;
    const { points, children, boxes, starts, ends } = index.tree;
    const { origin, rangeSquared, ranks, waiting } = this;
    let count = 0;
    let depth = 1;
    this.begin();

    while (depth > 0) {
      const node = waiting[--depth];
      this.measureBox(boxes, node);
      if (this.boxGap > rangeSquared) continue;
      const child = children[node];
      if (child !== 0) {
        waiting[depth++] = child + 1;
        waiting[depth++] = child;
        continue;
      }
      for (let at = starts[node] * STRIDE; at < ends[node] * STRIDE; at += STRIDE) {
        const dx = points[at] - origin.x;
        const dy = points[at + 1] - origin.y;
        const dz = points[at + 2] - origin.z;
        if (dx * dx + dy * dy + dz * dz > rangeSquared) continue;
        const rank = points[at + RANK] | 0;
        if (index.entityAt(rank) !== except) ranks[count++] = rank;
      }
    }
    return count;
  }

  /** Takes the origin, and makes the root wait. */
  protected begin(): void {
    this.originByAxis[0] = this.origin.x;
    this.originByAxis[1] = this.origin.y;
    this.originByAxis[2] = this.origin.z;
    this.waiting[0] = 0;
  }

  protected measureBox(boxes: Float64Array, node: number): void {
    const origin = this.originByAxis;
    const box = node * BOX_SIZE;
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      const below = boxes[box + LOW + axis] - origin[axis];
      const above = origin[axis] - boxes[box + HIGH + axis];
      // Whichever of the two is positive, or 0. Math.max would branch, unpredictably.
      const outside = (below + Math.abs(below) + (above + Math.abs(above))) * 0.5;
      sum += outside * outside;
    }
    this.boxGap = sum;
  }
}

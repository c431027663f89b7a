import type { Agent } from '../agents/agent.ts';
import type { Entity } from '../values/value-type.ts';
import { BOX_SIZE, HIGH, LEAST_RANK, LOW, RANK } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import { Point } from '../agents/point.ts';
import type { SpatialIndex } from './spatial-index.ts';

/** Says whether an agent takes notice of a thing, such as by its team. */
export type Filter = (agent: Agent, entity: Entity) => boolean;

/** Each level of the tree sheds at least a quarter, so this is enough for 2^31 points. */
const MAX_DEPTH = 80;
const NO_RANK = 0x3fff_ffff;

/**
 * Searches of an index around one point. Distances go in and out through fields, because a double
 * that crosses a call is boxed. Ranges are inclusive.
 */
export class Search {
  readonly origin: Point = new Point();
  rangeSquared = Infinity;
  /** How far away `nearest` found its answer. */
  distanceSquared = Infinity;
  /** The slots that `within` found, at its start. */
  readonly slots: number[] = [];
  /** The squared distance from the origin to the box that was measured last. */
  #boxGap = 0;
  readonly #originByAxis = new Float64Array(3);
  readonly #nodes = new Int32Array(MAX_DEPTH);
  /** For each node that waits, how far the origin is from the plane that cut it off. */
  readonly #gaps = new Float64Array(MAX_DEPTH);

  /** The slot nearest to the origin, never the agent's, or -1. The first in the group wins a tie. */
  nearest(index: SpatialIndex, agent: Agent, filter: Filter | undefined): number {
    const { points, children, axes, splits, boxes, starts, ends, size } = index.tree;
    const { entities } = index.roster;
    const { x, y, z } = this.origin;
    const self = agent.entity;
    const waiting = this.#nodes;
    const gaps = this.#gaps;
    const byAxis = this.#originByAxis;
    let best = this.rangeSquared;
    let bestRank = NO_RANK;
    let bestSlot = -1;
    let depth = this.#begin(size);

    while (depth > 0) {
      if (gaps[--depth] > best) continue;
      let node = waiting[depth];
      const box = node * BOX_SIZE;
      this.#measureBox(boxes, box);
      const gap = this.#boxGap;
      if (gap > best || (gap === best && boxes[box + LEAST_RANK] > bestRank)) continue;

      while (children[node] !== 0) {
        const offset = byAxis[axes[node]] - splits[node];
        node = children[node] + +(offset > 0);
        waiting[depth] = node ^ 1;
        gaps[depth++] = offset * offset;
      }

      const end = ends[node];
      for (let slot = starts[node]; slot < end; slot++) {
        const at = slot * STRIDE;
        const dx = points[at] - x;
        const dy = points[at + 1] - y;
        const dz = points[at + 2] - z;
        const squared = dx * dx + dy * dy + dz * dz;
        if (squared > best) continue;
        const rank = points[at + RANK] | 0;
        if (squared === best && rank > bestRank) continue;
        if (entities[rank] === self) continue;
        if (filter !== undefined && !filter(agent, entities[rank])) continue;
        best = squared;
        bestRank = rank;
        bestSlot = slot;
      }
    }
    this.distanceSquared = best;
    return bestSlot;
  }

  /** Lists the slots in range, but for the one entity's, in `slots`. Returns how many. */
  within(index: SpatialIndex, except: Entity | null): number {
    const { points, children, boxes, starts, ends, size } = index.tree;
    const { origin, rangeSquared, slots } = this;
    const { x, y, z } = origin;
    const waiting = this.#nodes;
    let count = 0;
    let depth = this.#begin(size);

    while (depth > 0) {
      const node = waiting[--depth];
      this.#measureBox(boxes, node * BOX_SIZE);
      if (this.#boxGap > rangeSquared) continue;
      const child = children[node];
      if (child !== 0) {
        waiting[depth++] = child + 1;
        waiting[depth++] = child;
        continue;
      }
      const end = ends[node];
      for (let slot = starts[node]; slot < end; slot++) {
        const at = slot * STRIDE;
        const dx = points[at] - x;
        const dy = points[at + 1] - y;
        const dz = points[at + 2] - z;
        const squared = dx * dx + dy * dy + dz * dz;
        if (squared <= rangeSquared && index.entityAt(slot) !== except) slots[count++] = slot;
      }
    }
    return count;
  }

  /** Makes the root wait, if there is one. Returns how many nodes wait. */
  #begin(size: number): number {
    this.#originByAxis[0] = this.origin.x;
    this.#originByAxis[1] = this.origin.y;
    this.#originByAxis[2] = this.origin.z;
    this.#nodes[0] = 0;
    this.#gaps[0] = 0;
    return size === 0 ? 0 : 1;
  }

  #measureBox(boxes: Float64Array, box: number): void {
    const origin = this.#originByAxis;
    let sum = 0;
    for (let axis = 0; axis < 3; axis++) {
      const below = boxes[box + LOW + axis] - origin[axis];
      const above = origin[axis] - boxes[box + HIGH + axis];
      // Whichever of the two is positive, or 0. Math.max would branch, unpredictably.
      const outside = (below + Math.abs(below) + (above + Math.abs(above))) * 0.5;
      sum += outside * outside;
    }
    this.#boxGap = sum;
  }
}

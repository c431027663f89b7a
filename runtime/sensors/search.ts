import type { Agent } from '../agents/agent.ts';
import type { Entity } from '../values/value-type.ts';
import { HIGH, LEAST_RANK, LOW, NODE_SIZE, RANK, SPLIT } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import { Point } from '../agents/point.ts';
import type { SpatialIndex } from './spatial-index.ts';

/** Says whether an agent takes notice of a thing, such as by its team. */
export type Filter = (agent: Agent, entity: Entity) => boolean;

const MAX_DEPTH = 32;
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
  readonly #nodes = new Int32Array(MAX_DEPTH);
  /** For each node that waits, how far the origin is from the plane that cut it off. */
  readonly #gaps = new Float64Array(MAX_DEPTH);

  /** The slot nearest to the origin, never the agent's, or -1. The first in the group wins a tie. */
  nearest(index: SpatialIndex, agent: Agent, filter: Filter | undefined): number {
    const { points, nodes, axes, leafStarts, firstLeaf, size } = index.tree;
    const { entities } = index.roster;
    const { x, y, z } = this.origin;
    const self = agent.entity;
    const waiting = this.#nodes;
    const gaps = this.#gaps;
    let best = this.rangeSquared;
    let bestRank = NO_RANK;
    let bestSlot = -1;
    let depth = size === 0 ? 0 : 1;
    waiting[0] = 1;
    gaps[0] = 0;

    while (depth > 0) {
      if (gaps[--depth] > best) continue;
      let node = waiting[depth];
      const box = node * NODE_SIZE;
      const gap = gapToBox(nodes, box, this.origin);
      if (gap > best || (gap === best && nodes[box + LEAST_RANK] > bestRank)) continue;

      while (node < firstLeaf) {
        const axis = axes[node];
        const offset = (axis === 0 ? x : axis === 1 ? y : z) - nodes[node * NODE_SIZE + SPLIT];
        node = 2 * node + +(offset > 0);
        waiting[depth] = node ^ 1;
        gaps[depth++] = offset * offset;
      }

      const end = leafStarts[node - firstLeaf + 1];
      for (let slot = leafStarts[node - firstLeaf]; slot < end; slot++) {
        const at = slot * STRIDE;
        const squared =
          (points[at] - x) ** 2 + (points[at + 1] - y) ** 2 + (points[at + 2] - z) ** 2;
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
    const { points, nodes, leafStarts, firstLeaf, size } = index.tree;
    const { origin, rangeSquared, slots } = this;
    const { x, y, z } = origin;
    const waiting = this.#nodes;
    let count = 0;
    let depth = size === 0 ? 0 : 1;
    waiting[0] = 1;

    while (depth > 0) {
      const node = waiting[--depth];
      if (gapToBox(nodes, node * NODE_SIZE, origin) > rangeSquared) continue;
      if (node < firstLeaf) {
        waiting[depth++] = 2 * node + 1;
        waiting[depth++] = 2 * node;
        continue;
      }
      const end = leafStarts[node - firstLeaf + 1];
      for (let slot = leafStarts[node - firstLeaf]; slot < end; slot++) {
        const at = slot * STRIDE;
        const squared =
          (points[at] - x) ** 2 + (points[at + 1] - y) ** 2 + (points[at + 2] - z) ** 2;
        if (squared <= rangeSquared && index.entityAt(slot) !== except) slots[count++] = slot;
      }
    }
    return count;
  }
}

/** The squared distance from a point to a node's box. */
function gapToBox(nodes: Float64Array, box: number, { x, y, z }: Point): number {
  const dx = Math.max(nodes[box + LOW] - x, x - nodes[box + HIGH], 0);
  const dy = Math.max(nodes[box + LOW + 1] - y, y - nodes[box + HIGH + 1], 0);
  const dz = Math.max(nodes[box + LOW + 2] - z, z - nodes[box + HIGH + 2], 0);
  return dx * dx + dy * dy + dz * dz;
}

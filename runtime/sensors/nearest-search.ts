import type { Agent } from '../agents/agent.ts';
import type { Entity } from '../values/value-type.ts';
import type { Grid } from './grid.ts';
import { BOX_SIZE, LEAST_RANK, RANK, type KdTree } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import { MAX_DEPTH, Search, type Filter } from './search.ts';
import type { SpatialIndex } from './spatial-index.ts';

const NO_RANK = 0x3fff_ffff;
/** How many cells to each side the grid is searched, and how many points of a row, before the tree. */
const MAX_REACH = 3;
const MAX_RUN = 40;
/** Keeps a point that rounding put in the next cell from being missed. */
const CELL_MARGIN = 1 - 1e-6;

/** A search that also finds the nearest member. */
export class NearestSearch extends Search {
  /** How far away `nearest` found its answer. */
  distanceSquared = Infinity;
  readonly #filter: Filter | undefined;
  #rank = NO_RANK;
  /** For each node that waits, how far the origin is from the plane that cut it off. */
  readonly #gaps = new Float64Array(MAX_DEPTH);

  constructor(filter: Filter | undefined) {
    super();
    this.#filter = filter;
  }

  /** The rank nearest to the origin, never the agent's, or -1. The lowest wins a tie. */
  nearest(index: SpatialIndex, agent: Agent): number {
    if (index.size === 0) return -1;
    const { entities } = index.roster;
    this.begin();
    this.distanceSquared = this.rangeSquared;
    this.#rank = NO_RANK;
    if (!this.#searchGrid(index.grid, entities, agent)) {
      this.#searchTree(index.tree, entities, agent);
    }
    return this.#rank === NO_RANK ? -1 : this.#rank;
  }

  /** False if the cells nearby are too crowded, or too empty, to settle it. */
  #searchGrid(grid: Grid, entities: Int32Array, agent: Agent): boolean {
    const { points, starts, low, columnAxis, rowAxis, columns, rows, cellSize } = grid;
    if (columns === 0) return false;
    const across = (this.originByAxis[columnAxis] - low[columnAxis]) / cellSize;
    const down = (this.originByAxis[rowAxis] - low[rowAxis]) / cellSize;
    const column = Math.min(Math.max(across, 0), columns - 1) | 0;
    const row = Math.min(Math.max(down, 0), rows - 1) | 0;

    for (let reach = 1; reach <= MAX_REACH; reach += 2) {
      const left = Math.max(column - reach, 0);
      const right = Math.min(column + reach + 1, columns);
      const last = Math.min(row + reach, rows - 1);
      for (let line = Math.max(row - reach, 0); line <= last; line++) {
        const start = starts[line * columns + left];
        const end = starts[line * columns + right];
        if (end - start > MAX_RUN) return false;
        this.#scan(points, start, end, entities, agent);
      }
      const covered = cellSize * CELL_MARGIN;
      if (this.distanceSquared < reach * reach * covered * covered) return true;
      const hopeless = this.distanceSquared > MAX_REACH * MAX_REACH * covered * covered;
      if (hopeless && this.#rank !== NO_RANK) return false;
    }
    return false;
  }

  #searchTree(tree: KdTree, entities: Int32Array, agent: Agent): void {
    const { points, children, axes, splits, boxes, starts, ends } = tree;
    const { waiting, originByAxis } = this;
    const gaps = this.#gaps;
    let depth = 1;
    gaps[0] = 0;

    while (depth > 0) {
      const best = this.distanceSquared;
      if (gaps[--depth] > best) continue;
      let node = waiting[depth];
      this.measureBox(boxes, node);
      if (this.boxGap > best) continue;
      if (this.boxGap === best && boxes[node * BOX_SIZE + LEAST_RANK] > this.#rank) continue;

      while (children[node] !== 0) {
        const offset = originByAxis[axes[node]] - splits[node];
        node = children[node] + +(offset > 0);
        waiting[depth] = node ^ 1;
        gaps[depth++] = offset * offset;
      }
      this.#scan(points, starts[node], ends[node], entities, agent);
    }
  }

  #scan(
    points: Float64Array,
    start: number,
    end: number,
    entities: Int32Array,
    agent: Agent,
  ): void {
    const { x, y, z } = this.origin;
    let best = this.distanceSquared;
    for (let at = start * STRIDE; at < end * STRIDE; at += STRIDE) {
      const dx = points[at] - x;
      const dy = points[at + 1] - y;
      const dz = points[at + 2] - z;
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared > best) continue;
      const rank = points[at + RANK] | 0;
      if (squared === best && rank >= this.#rank) continue;
      const entity: Entity = entities[rank];
      if (entity === agent.entity) continue;
      if (this.#filter !== undefined && !this.#filter(agent, entity)) continue;
      best = squared;
      this.#rank = rank;
    }
    this.distanceSquared = best;
  }
}

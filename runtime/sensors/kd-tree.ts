import { selectMedian, STRIDE, widestAxis } from './median-split.ts';

const LEAF_SIZE = 10;

/** A node's fields: its box, from `LOW` and `HIGH` on by axis, and then the rest. */
export const LOW = 0;
export const HIGH = 3;
/** Where the node divides its points, on its axis. */
export const SPLIT = 6;
/** The least rank under the node. Without it, a pile of things on one spot is searched in full. */
export const LEAST_RANK = 7;
export const NODE_SIZE = 8;

/** A point's fields are x, y, z and this: its place in its group, which settles ties. */
export const RANK = 3;

/**
 * A balanced k-d tree in flat arrays. Node 1 is the root, and node n has the children 2n and 2n + 1.
 * It splits at medians and keeps tight boxes, so clusters and far outliers cost no more than an even
 * spread, as they would in a grid.
 */
export class KdTree {
  points: Float64Array = new Float64Array(0);
  nodes: Float64Array = new Float64Array(0);
  axes: Uint8Array = new Uint8Array(0);
  /** Where each leaf's points start. One more entry closes the last. */
  leafStarts: Int32Array = new Int32Array(0);
  /** The first leaf's node, which is also the number of leaves. */
  firstLeaf = 1;
  size = 0;

  /** Makes room for this many points, which the caller then writes to `points`. */
  reserve(count: number): void {
    if (count * STRIDE > this.points.length) this.points = new Float64Array(count * 2 * STRIDE);
  }

  /** Sorts the first `size` points into the tree. */
  build(size: number): void {
    let leaves = 1;
    while (leaves * LEAF_SIZE < size) leaves *= 2;
    if (leaves > this.axes.length) {
      this.nodes = new Float64Array(2 * leaves * NODE_SIZE);
      this.axes = new Uint8Array(leaves);
      this.leafStarts = new Int32Array(leaves + 1);
    }
    this.size = size;
    this.firstLeaf = leaves;
    this.leafStarts[leaves] = size;
    if (size > 0) this.#divide(1, 0, size);
  }

  #divide(node: number, start: number, end: number): void {
    if (node >= this.firstLeaf) {
      this.leafStarts[node - this.firstLeaf] = start;
      this.#boundLeaf(node, start, end);
      return;
    }
    const { points, nodes } = this;
    const middle = (start + end) >> 1;
    const axis = widestAxis(points, start, end);
    selectMedian(points, axis, start, middle, end);
    const at = node * NODE_SIZE;
    this.axes[node] = axis;
    nodes[at + SPLIT] = points[middle * STRIDE + axis];
    this.#divide(2 * node, start, middle);
    this.#divide(2 * node + 1, middle, end);

    const left = 2 * at;
    const right = left + NODE_SIZE;
    for (let side = 0; side < 3; side++) {
      nodes[at + LOW + side] = Math.min(nodes[left + LOW + side], nodes[right + LOW + side]);
      nodes[at + HIGH + side] = Math.max(nodes[left + HIGH + side], nodes[right + HIGH + side]);
    }
    nodes[at + LEAST_RANK] = Math.min(nodes[left + LEAST_RANK], nodes[right + LEAST_RANK]);
  }

  #boundLeaf(node: number, start: number, end: number): void {
    const { points, nodes } = this;
    const at = node * NODE_SIZE;
    for (let field = 0; field < STRIDE; field++) {
      let low = points[start * STRIDE + field];
      let high = low;
      for (let point = start + 1; point < end; point++) {
        const value = points[point * STRIDE + field];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      if (field === RANK) {
        nodes[at + LEAST_RANK] = low;
      } else {
        nodes[at + LOW + field] = low;
        nodes[at + HIGH + field] = high;
      }
    }
  }
}

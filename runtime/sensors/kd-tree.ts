import { splitNearMedian, STRIDE, widestAxis } from './median-split.ts';

const LEAF_SIZE = 32;
/** A leaf holds at least a quarter of `LEAF_SIZE`, and there are two nodes to a leaf. */
const POINTS_PER_NODE = LEAF_SIZE / 8;

/** A node's box: its corners, by axis from `LOW` and from `HIGH` on, and one more bound. */
export const LOW = 0;
export const HIGH = 3;
/** The least rank under the node. Without it, a pile of things on one spot is searched in full. */
export const LEAST_RANK = 6;
export const BOX_SIZE = 8;

/** A point's fields are x, y, z and this: its place in its group, which settles ties. */
export const RANK = 3;

/**
 * A k-d tree in flat arrays. It splits near medians and keeps tight boxes, so clusters and far
 * outliers cost no more than an even spread.
 */
export class KdTree {
  points: Float64Array = new Float64Array(0);
  // The rest is by node, and the root is node 0. A descent reads only the next three, which are
  // apart from the boxes so that they stay in the nearest cache.
  /** The first of a node's two children, or 0 for a leaf. */
  children: Int32Array = new Int32Array(0);
  axes: Uint8Array = new Uint8Array(0);
  splits: Float64Array = new Float64Array(0);
  boxes: Float64Array = new Float64Array(0);
  /** A leaf's points are those from its start up to its end. */
  starts: Int32Array = new Int32Array(0);
  ends: Int32Array = new Int32Array(0);
  #nextNode = 0;

  #reserve(room: number): void {
    const nodes = 2 + Math.ceil(room / POINTS_PER_NODE);
    this.points = new Float64Array(room * STRIDE);
    this.children = new Int32Array(nodes);
    this.axes = new Uint8Array(nodes);
    this.splits = new Float64Array(nodes);
    this.boxes = new Float64Array(nodes * BOX_SIZE);
    this.starts = new Int32Array(nodes);
    this.ends = new Int32Array(nodes);
  }

  /** Sorts a copy of the first `size` points into the tree. */
  build(source: Float64Array, size: number): void {
    if (source.length > this.points.length) this.#reserve(source.length / STRIDE);
    this.points.set(source);
    // Siblings start at an even node, so that each is the other with its last bit flipped.
    this.#nextNode = 2;
    if (size > 0) this.#divide(0, 0, size);
  }

  #divide(node: number, start: number, end: number): void {
    const { points, boxes } = this;
    const at = node * BOX_SIZE;
    if (end - start <= LEAF_SIZE) {
      this.children[node] = 0;
      this.starts[node] = start;
      this.ends[node] = end;
      this.#boundLeaf(at, start, end);
      return;
    }
    const axis = widestAxis(points, start, end);
    const cut = splitNearMedian(points, axis, start, end, this.splits, node);
    const child = this.#nextNode;
    this.#nextNode += 2;
    this.children[node] = child;
    this.axes[node] = axis;
    this.#divide(child, start, cut);
    this.#divide(child + 1, cut, end);

    const left = child * BOX_SIZE;
    const right = left + BOX_SIZE;
    for (let side = 0; side < 3; side++) {
      boxes[at + LOW + side] = Math.min(boxes[left + LOW + side], boxes[right + LOW + side]);
      boxes[at + HIGH + side] = Math.max(boxes[left + HIGH + side], boxes[right + HIGH + side]);
    }
    boxes[at + LEAST_RANK] = Math.min(boxes[left + LEAST_RANK], boxes[right + LEAST_RANK]);
  }

  #boundLeaf(at: number, start: number, end: number): void {
    const { points, boxes } = this;
    for (let field = 0; field < STRIDE; field++) {
      let low = points[start * STRIDE + field];
      let high = low;
      for (let point = start + 1; point < end; point++) {
        const value = points[point * STRIDE + field];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      if (field === RANK) {
        boxes[at + LEAST_RANK] = low;
      } else {
        boxes[at + LOW + field] = low;
        boxes[at + HIGH + field] = high;
      }
    }
  }
}

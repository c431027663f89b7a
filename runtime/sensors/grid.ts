import { STRIDE } from './median-split.ts';

const POINTS_PER_CELL = 2;
/** Below this, areas underflow. */
const LEAST_CELL = 1e-100;

/**
 * Points sorted into square cells, row by row, over the two axes along which they spread most.
 * Where they lie evenly it settles a search sooner than the tree, which then need not be built.
 */
export class Grid {
  points: Float64Array = new Float64Array(0);
  /** Where each cell's points start. One more entry closes the last. */
  starts: Int32Array = new Int32Array(0);
  columnAxis = 0;
  rowAxis = 0;
  /** 0 if the points are all on one spot, or too far apart to measure. */
  columns = 0;
  rows = 0;
  cellSize = 0;
  /** The least coordinate on each axis. */
  readonly low: Float64Array = new Float64Array(3);
  readonly #spread = new Float64Array(3);
  #cells = new Int32Array(0);

  build(source: Float64Array, size: number): void {
    if (source.length > this.points.length) {
      this.points = new Float64Array(source.length);
      this.#cells = new Int32Array(source.length / STRIDE);
      // Rounding the sides up adds at most a row and a column, each no longer than the cells are many.
      this.starts = new Int32Array(Math.ceil((3 * source.length) / STRIDE / POINTS_PER_CELL) + 4);
    }
    this.#measure(source, size);
    this.#layOut(size);
    if (this.columns > 0) this.#sort(source, size);
  }

  #measure(source: Float64Array, size: number): void {
    for (let axis = 0; axis < 3; axis++) {
      let low = source[axis];
      let high = low;
      for (let at = axis; at < size * STRIDE; at += STRIDE) {
        if (source[at] < low) low = source[at];
        if (source[at] > high) high = source[at];
      }
      this.low[axis] = low;
      this.#spread[axis] = high - low;
    }
  }

  #layOut(size: number): void {
    const spread = this.#spread;
    let flattest = spread[1] < spread[0] ? 1 : 0;
    if (spread[2] < spread[flattest]) flattest = 2;
    this.columnAxis = (flattest + 1) % 3;
    this.rowAxis = (flattest + 2) % 3;
    const width = spread[this.columnAxis];
    const height = spread[this.rowAxis];
    const cells = size / POINTS_PER_CELL;
    const cellSize = Math.max(Math.sqrt((width * height) / cells), Math.max(width, height) / cells);
    const usable = cellSize > LEAST_CELL && cellSize < Infinity;
    this.cellSize = cellSize;
    this.columns = usable ? ((width / cellSize) | 0) + 1 : 0;
    this.rows = usable ? ((height / cellSize) | 0) + 1 : 0;
  }

  /** A counting sort. */
  #sort(source: Float64Array, size: number): void {
    const { points, starts, low, columnAxis, rowAxis, columns, rows, cellSize } = this;
    const cells = this.#cells;
    starts.fill(0, 0, columns * rows + 1);
    for (let point = 0; point < size; point++) {
      const column = ((source[point * STRIDE + columnAxis] - low[columnAxis]) / cellSize) | 0;
      const row = ((source[point * STRIDE + rowAxis] - low[rowAxis]) / cellSize) | 0;
      cells[point] = row * columns + column;
      starts[cells[point]]++;
    }
    for (let cell = 1; cell <= columns * rows; cell++) starts[cell] += starts[cell - 1];
    for (let point = 0; point < size; point++) {
      const to = STRIDE * --starts[cells[point]];
      for (let field = 0; field < STRIDE; field++) {
        points[to + field] = source[point * STRIDE + field];
      }
    }
  }
}

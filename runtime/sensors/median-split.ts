/** How many doubles a point takes. */
export const STRIDE = 4;

const SAMPLES = 4;
const SCATTER = 0x2545_f491;

/** The axis along which a sample of the points spreads most. Any axis would be correct. */
export function widestAxis(points: Float64Array, start: number, end: number): number {
  const step = Math.max(1, ((end - start) / SAMPLES) | 0);
  let widest = 0;
  let widestSpread = 0;
  for (let axis = 0; axis < 3; axis++) {
    let low = points[start * STRIDE + axis];
    let high = low;
    for (let point = start + step; point < end; point += step) {
      const value = points[point * STRIDE + axis];
      low = Math.min(low, value);
      high = Math.max(high, value);
    }
    if (high - low > widestSpread) {
      widest = axis;
      widestSpread = high - low;
    }
  }
  return widest;
}

/**
 * Reorders the points so that none before the returned place is greater, on the axis, than any from
 * it on, and leaves a value between the two parts in `out[at]`. Each part gets at least a quarter:
 * settling for that takes a third of the passes that the exact median does.
 */
export function splitNearMedian(
  points: Float64Array,
  axis: number,
  start: number,
  end: number,
  out: Float64Array,
  at: number,
): number {
  const middle = (start + end) >> 1;
  const slack = (end - start) >> 2;
  let first = start;
  let last = end;
  for (;;) {
    pickPivot(points, axis, first, last);
    out[at] = pivot[0];
    let cut = partition(points, axis, first, last, false);
    // If the pivot is the least value, its equals may be cut anywhere.
    if (cut === first) cut = Math.min(middle, partition(points, axis, first, last, true));
    if (Math.abs(cut - middle) <= slack) return cut;
    if (cut < middle) first = cut;
    else last = cut;
  }
}

const pivot = /* @__PURE__ */ new Float64Array(1);

/** The median of three scattered points, so that no regular layout keeps giving bad pivots. */
function pickPivot(points: Float64Array, axis: number, first: number, last: number): void {
  const count = last - first;
  const third = (count / 3) | 0;
  const from = first + ((Math.imul(count + first, SCATTER) >>> 8) % (count - 2 * third));
  const one = points[from * STRIDE + axis];
  const two = points[(from + third) * STRIDE + axis];
  const three = points[(from + 2 * third) * STRIDE + axis];
  pivot[0] = Math.max(Math.min(one, two), Math.min(Math.max(one, two), three));
}

/**
 * Moves the points below the pivot to the front, and returns where they end. It swaps every point,
 * because a branch on the comparison is mispredicted half of the time, which costs far more.
 */
function partition(
  points: Float64Array,
  axis: number,
  first: number,
  last: number,
  orEqual: boolean,
): number {
  const limit = pivot[0];
  let cut = first * STRIDE;
  for (let at = cut; at < last * STRIDE; at += STRIDE) {
    const value = points[at + axis];
    const x = points[at];
    const y = points[at + 1];
    const z = points[at + 2];
    const rank = points[at + 3];
    points[at] = points[cut];
    points[at + 1] = points[cut + 1];
    points[at + 2] = points[cut + 2];
    points[at + 3] = points[cut + 3];
    points[cut] = x;
    points[cut + 1] = y;
    points[cut + 2] = z;
    points[cut + 3] = rank;
    cut += STRIDE * (orEqual ? +(value <= limit) : +(value < limit));
  }
  return cut / STRIDE;
}

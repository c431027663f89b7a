/** How many doubles a point takes. */
export const STRIDE = 4;

const SAMPLES = 8;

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
      if (value < low) low = value;
      if (value > high) high = value;
    }
    if (high - low > widestSpread) {
      widest = axis;
      widestSpread = high - low;
    }
  }
  return widest;
}

/** Quickselect: leaves no greater point before `middle` and no smaller one after it. */
export function selectMedian(
  points: Float64Array,
  axis: number,
  start: number,
  middle: number,
  end: number,
): void {
  let first = start;
  let last = end - 1;
  let scramble = end;
  while (first < last) {
    // A scattered pivot, so that no layout of a level, such as a ring, makes this quadratic.
    scramble = (Math.imul(scramble, 1_103_515_245) + 12_345) & 0x3fff_ffff;
    const pivot = points[(first + ((scramble >> 4) % (last - first + 1))) * STRIDE + axis];
    let up = first;
    let down = last;
    while (up <= down) {
      while (points[up * STRIDE + axis] < pivot) up++;
      while (points[down * STRIDE + axis] > pivot) down--;
      if (up <= down) swap(points, STRIDE * up++, STRIDE * down--);
    }
    if (down < middle) first = up;
    if (up > middle) last = down;
  }
}

function swap(points: Float64Array, one: number, other: number): void {
  for (let field = 0; field < STRIDE; field++) {
    const value = points[one + field];
    points[one + field] = points[other + field];
    points[other + field] = value;
  }
}

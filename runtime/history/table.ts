const LARGE = 2 ** 18;

/** A list of 32-bit integers that grows. Places past `length` hold 0. */
export class Table {
  declare data: Int32Array;
  declare length: number;

  /** Starts with this many zeros, so that a link of 0 can mean "none". */
  constructor(length = 0) {
    this.data = new Int32Array(Math.max(length, 64));
    this.length = length;
  }

  /** Adds zeros, and returns the place of the first. */
  extend(count: number): number {
    const first = this.length;
    this.length = (first + count) | 0;
    if (this.length > this.data.length) this.#grow();
    return first;
  }

  reserve(capacity: number): void {
    if (capacity <= this.data.length) return;
    const data = new Int32Array(capacity);
    data.set(this.data);
    this.data = data;
  }

  /** Gives back the room to grow. */
  trim(): void {
    if (this.length < this.data.length * 0.9) this.data = this.data.slice(0, this.length);
  }

  /** A large table grows by half, since its room to grow counts against a history's cap. */
  #grow(): void {
    this.reserve(this.length + Math.min(this.length, Math.max(LARGE, this.length >> 1)));
  }
}

/** How many rows of a sorted list start with a number below the limit. */
export function countBelow(
  list: ArrayLike<number>,
  limit: number,
  rows = list.length,
  stride = 1,
): number {
  let low = 0;
  let high = rows;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (list[middle * stride] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

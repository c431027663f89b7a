/** The states that one search has made. Its memory is taken once and serves every search. */
export class Frontier {
  /** Each node's facts. The words after the last node's are a draft of the next. */
  readonly states: Int32Array;
  /** The cost of getting to each node, and that plus the least that can be left. */
  readonly spent: Float64Array;
  readonly estimates: Float64Array;
  readonly parents: Int32Array;
  /** The step that led to each node. */
  readonly steps: Int32Array;
  count = 0;
  readonly #width: number;
  /** A binary heap of the nodes that are yet to be expanded. */
  readonly #heap: Int32Array;
  #open = 0;
  /** A hash table of the cheapest node for each state, counted from 1, and each node's slot. */
  readonly #slots: Int32Array;
  readonly #slotOf: Int32Array;

  constructor(maxNodes: number, width: number) {
    const size = maxNodes + 1;
    this.states = new Int32Array(size * width);
    this.spent = new Float64Array(size);
    this.estimates = new Float64Array(size);
    this.parents = new Int32Array(size);
    this.steps = new Int32Array(size);
    this.#width = width;
    this.#heap = new Int32Array(size);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(size * 2)));
    this.#slotOf = new Int32Array(size);
  }

  clear(): void {
    for (let node = 0; node < this.count; node++) this.#slots[this.#slotOf[node]] = 0;
    this.count = 0;
    this.#open = 0;
  }

  /** Whether the draft is a new state, or a cheaper way to a known one. */
  isDraftWorthKeeping(): boolean {
    const { states, count: draft } = this;
    const width = this.#width;
    const slots = this.#slots;
    const mask = slots.length - 1;
    let hash = 0;
    for (let word = 0; word < width; word++) {
      hash = Math.imul(hash ^ states[draft * width + word], 0x9e37_79b1);
      hash ^= hash >>> 15;
    }
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const known = slots[slot] - 1;
      let word = 0;
      if (known >= 0) {
        while (word < width && states[known * width + word] === states[draft * width + word])
          word++;
        if (word < width) continue;
      }
      this.#slotOf[draft] = slot;
      return known < 0 || this.spent[draft] < this.spent[known];
    }
  }

  /** Makes a node of a draft that is worth keeping. */
  keepDraft(): void {
    const heap = this.#heap;
    const node = this.count++;
    let at = this.#open++;
    this.#slots[this.#slotOf[node]] = node + 1;
    for (; at > 0 && this.#precedes(node, heap[(at - 1) >> 1]); at = (at - 1) >> 1) {
      heap[at] = heap[(at - 1) >> 1];
    }
    heap[at] = node;
  }

  /** The most promising node that no cheaper one has replaced, or -1. */
  take(): number {
    const heap = this.#heap;
    while (this.#open > 0) {
      const first = heap[0];
      const open = --this.#open;
      const last = heap[open];
      let at = 0;
      for (let child = 1; child < open; child = at * 2 + 1) {
        if (child + 1 < open && this.#precedes(heap[child + 1], heap[child])) child++;
        if (!this.#precedes(heap[child], last)) break;
        heap[at] = heap[child];
        at = child;
      }
      heap[at] = last;
      if (this.#slots[this.#slotOf[first]] === first + 1) return first;
    }
    return -1;
  }

  /** Of equal estimates, the one that is further along goes first, and then the older. */
  #precedes(one: number, other: number): boolean {
    const { estimates, spent } = this;
    if (estimates[one] !== estimates[other]) return estimates[one] < estimates[other];
    return spent[one] === spent[other] ? one < other : spent[one] > spent[other];
  }
}

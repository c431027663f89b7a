// One live span keeps its whole block from being collected, so blocks stay small.
const BLOCK_LENGTH = 2048;

/**
 * Hands out spans of shared typed arrays. An array for each agent would lie far from the next, and
 * cost two more cache misses at each use.
 */
export class Blocks<Numbers extends Uint8Array | Float64Array> {
  /** The block that holds the latest span. */
  block: Numbers;
  readonly #Type: new (length: number) => Numbers;
  #used = 0;

  constructor(Type: new (length: number) => Numbers) {
    this.#Type = Type;
    this.block = new Type(0);
  }

  /** Where a new, zeroed span starts in `block`. */
  take(length: number): number {
    if (this.#used + length > this.block.length) {
      this.block = new this.#Type(Math.max(BLOCK_LENGTH, length));
      this.#used = 0;
    }
    this.#used += length;
    return this.#used - length;
  }
}

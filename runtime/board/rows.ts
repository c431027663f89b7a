/** Four views of one buffer that holds many boards' rows. */
export interface Chunk {
  readonly words: Int32Array;
  readonly doubles: Float64Array;
  readonly floats: Float32Array;
  readonly symbols: Uint32Array;
}

/** Where one board's row is: `start` counts words. */
export interface Row {
  readonly chunk: Chunk;
  readonly start: number;
}

// Chunks stay small, since one live board keeps its whole chunk from being collected.
const LARGEST_CHUNK_WORDS = 4096;
// Copies of a value read three words whatever its width, so a chunk ends with two spare ones.
const SPARE_WORDS = 2;

/** Hands out a layout's rows side by side, so that a loop over agents walks memory in order. */
export class Rows {
  /** The length of a row, in words. */
  readonly length: number;
  readonly #free: Row[] = [];
  #chunk: Chunk | undefined;
  #capacity = 0;
  #used = 0;

  constructor(length: number) {
    this.length = length;
  }

  /** A zeroed row. */
  take(): Row {
    const recycled = this.#free.pop();
    if (recycled !== undefined) return recycled;
    if (this.#chunk === undefined || this.#used === this.#capacity) {
      const most = Math.floor(LARGEST_CHUNK_WORDS / (this.length || 1));
      this.#capacity = Math.max(1, Math.min(this.#capacity * 2, most));
      this.#used = 0;
      const words = new Int32Array(this.#capacity * this.length + SPARE_WORDS);
      const { buffer } = words;
      this.#chunk = {
        words,
        doubles: new Float64Array(buffer),
        floats: new Float32Array(buffer),
        symbols: new Uint32Array(buffer),
      };
    }
    return { chunk: this.#chunk, start: this.#used++ * this.length };
  }

  /** Takes back a row that no board uses any more. */
  give(row: Row): void {
    row.chunk.words.fill(0, row.start, row.start + this.length);
    this.#free.push(row);
  }
}

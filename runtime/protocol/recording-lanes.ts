import { expectIntact } from './recording-format.ts';

// A lane is a list of 32-bit numbers, seven bits to a byte, low bits first. A set top bit says that
// more follow.

export const LONGEST_NUMBER = 5;

export class LaneWriter {
  length = 0;
  #bytes = new Uint8Array(4096);

  put(value: number): void {
    if (this.length + LONGEST_NUMBER > this.#bytes.length) this.#grow();
    const bytes = this.#bytes;
    for (; (value & ~0x7f) !== 0; value >>>= 7) bytes[this.length++] = value | 0x80;
    bytes[this.length++] = value;
  }

  /** Empties the lane. The bytes are lent until the next `put`. */
  take(): Uint8Array {
    const taken = this.#bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  #grow(): void {
    const bytes = new Uint8Array(this.#bytes.length * 2);
    bytes.set(this.#bytes);
    this.#bytes = bytes;
  }
}

export class LaneReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isSpent(): boolean {
    return this.#at === this.#bytes.length;
  }

  next(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      expectIntact(this.#at < this.#bytes.length && shift < 32, 'a number has no end');
      const byte = this.#bytes[this.#at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  /** Splits off the next bytes as a lane of their own. */
  split(length: number): LaneReader {
    expectIntact(length >= 0 && this.#at + length <= this.#bytes.length, 'a lane has no end');
    return new LaneReader(this.#bytes.subarray(this.#at, (this.#at += length)));
  }
}

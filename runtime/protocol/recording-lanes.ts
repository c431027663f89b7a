import { expectIntact } from './recording-format.ts';

// A lane is a list of 32-bit numbers of one sort, which look alike and so deflate well.

/**
 * One end of a lane. All calls give back the number that passes: a writer's the one that it is
 * given, and a reader's the next that it holds. So one piece of code both packs and unpacks.
 */
export interface Lane {
  /** Seven bits to a byte, low bits first. A set top bit says that more follow. */
  pass(value: number): number;
  /** For numbers that are mostly 0: it holds how many zeros come before each other number. */
  passSparse(value: number, runs: this): number;
  /** The low bytes as they are, for a number that is as likely to be large as small. */
  passBytes(value: number, count: number): number;
}

const LONGEST_NUMBER = 5;

export class LaneWriter implements Lane {
  length = 0;
  #bytes = new Uint8Array(4096);
  /** In a lane of runs, the zeros that are not yet written. */
  #zeros = 0;

  pass(value: number): number {
    if (this.length + LONGEST_NUMBER > this.#bytes.length) this.#grow();
    const bytes = this.#bytes;
    let rest = value;
    for (; (rest & ~0x7f) !== 0; rest >>>= 7) bytes[this.length++] = rest | 0x80;
    bytes[this.length++] = rest;
    return value;
  }

  passSparse(value: number, runs: this): number {
    if (value === 0) {
      runs.#zeros++;
      return 0;
    }
    runs.#endRun();
    return this.pass(value);
  }

  passBytes(value: number, count: number): number {
    if (this.length + LONGEST_NUMBER > this.#bytes.length) this.#grow();
    for (let shift = 0; shift < count * 8; shift += 8) this.#bytes[this.length++] = value >> shift;
    return value;
  }

  /** Empties the lane. The bytes are lent until the next number passes. */
  take(): Uint8Array {
    if (this.#zeros > 0) this.#endRun();
    const taken = this.#bytes.subarray(0, this.length);
    this.length = 0;
    return taken;
  }

  #endRun(): void {
    this.pass(this.#zeros);
    this.#zeros = 0;
  }

  #grow(): void {
    const bytes = new Uint8Array(this.#bytes.length * 2);
    bytes.set(this.#bytes);
    this.#bytes = bytes;
  }
}

const NO_RUN = -1;

export class LaneReader implements Lane {
  readonly #bytes: Uint8Array;
  #at = 0;
  /** In a lane of runs, the zeros that are left of the present one. */
  #zeros = NO_RUN;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  get isSpent(): boolean {
    return this.#at === this.#bytes.length && this.#zeros <= 0;
  }

  pass(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      expectIntact(this.#at < this.#bytes.length && shift < 32, 'a number has no end');
      const byte = this.#bytes[this.#at++];
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }

  passSparse(_value: number, runs: this): number {
    if (runs.#zeros === NO_RUN) runs.#beginRun();
    return runs.#zeros-- > 0 ? 0 : this.pass();
  }

  passBytes(_value: number, count: number): number {
    expectIntact(this.#at + count <= this.#bytes.length, 'a number has no end');
    let value = 0;
    for (let shift = 0; shift < count * 8; shift += 8) value |= this.#bytes[this.#at++] << shift;
    return value;
  }

  /** Splits off the next bytes as a lane of their own. */
  split(length: number): LaneReader {
    expectIntact(length >= 0 && this.#at + length <= this.#bytes.length, 'a lane has no end');
    return new LaneReader(this.#bytes.subarray(this.#at, (this.#at += length)));
  }

  #beginRun(): void {
    this.#zeros = this.pass();
    expectIntact(this.#zeros >= 0, 'a run of zeros is too long');
  }
}

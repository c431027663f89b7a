import { doubleAt } from '../values/words.ts';
import { header, Op, OP_MASK, operandOf, opOf } from './events.ts';
import { putDouble } from './fields.ts';
import { expectIntact } from './recording-format.ts';
import type { Lane } from './recording-lanes.ts';

// Deflate finds repeats, and a trace repeats only once each number is told apart from those before
// it. The writer and the reader make the same guesses, and the file holds what they missed.
// Unpacking passes zeros in, and gets the true numbers back.

/** A part's lanes, in order. A sparse one is followed by its runs. */
export const LaneOf = {
  headers: 0,
  words: 1,
  values: 2,
  fields: 3,
  doubles: 5,
  fractions: 7,
  exponents: 8,
  vectors: 9,
  vectorMisses: 10,
  text: 11,
  count: 12,
} as const;

const SEQUEL_MASK = (1 << 16) - 1;

/** Operands are counted from the last one of their family. Those of no family stand as they are. */
const Family = { none: 0, cell: 1, entity: 2 } as const;
const FAMILIES = new Uint8Array(OP_MASK + 1)
  .fill(Family.cell, Op.unchanged, Op.observerRemoved + 1)
  .fill(Family.cell, Op.turn, Op.actionStarted + 1)
  .fill(Family.entity, Op.moved, Op.back + 1);

/** How a double is stored. From `stride` up, it is near where the last two point. */
const Double = { same: 0, sequel: 1, back: 2, whole: 3, stride: 4 } as const;
const NEAR = 120;
/** The last value and the one before. */
export const DOUBLE_MEMORY = 4;

/** For each axis: the last word, its stride, and the stride before. */
export const VECTOR_MEMORY = 9;
/** An axis's miss takes two bits of the vector's one byte. This one says that more follows. */
const FAR = 3;
/** Strides that differ by no more than this are the same stride, rounded. */
const ROUNDING = 3;

const stride = new Int32Array(2);

export function mix(one: number, other: number): number {
  const hash = Math.imul(one ^ Math.imul(other, 0x9e37_79b1), 0x85eb_ca6b);
  return hash ^ (hash >>> 15);
}

/** Makes numbers near 0 small, whatever their sign. */
function zigzag(value: number): number {
  return (value << 1) ^ (value >> 31);
}

function unzigzag(value: number): number {
  return (value >>> 1) ^ -(value & 1);
}

/** Passes each sort of number through its lanes. A `place` is where its past is remembered. */
export class Guesses {
  lanes: readonly Lane[] = [];
  readonly #memory: Int32Array;
  /** By a double, the one that last followed it anywhere: agents tend to count through the same. */
  readonly #sequels = new Int32Array((SEQUEL_MASK + 1) * 2);
  readonly #operands = new Int32Array(3);

  constructor(places: number) {
    this.#memory = new Int32Array(places);
  }

  header(given: number): number {
    const lane = this.lanes[LaneOf.headers];
    const op = lane.pass(opOf(given));
    expectIntact((op & ~OP_MASK) === 0, 'an event is of no known kind');
    const family = FAMILIES[op];
    const base = this.#operands[family];
    const word = header(op, base + unzigzag(lane.pass(zigzag(operandOf(given) - base))));
    if (family !== Family.none) this.#operands[family] = operandOf(word);
    return word;
  }

  /** A word that mostly differs from the last, by a little. */
  word(given: number, place: number): number {
    const miss = this.lanes[LaneOf.words].pass(zigzag((given - this.#memory[place]) | 0));
    return (this.#memory[place] = (this.#memory[place] + unzigzag(miss)) | 0);
  }

  /** A bool, an int or a symbol. Going back and forth between two gives the same miss each way. */
  value(given: number, place: number): number {
    return (this.#memory[place] ^= this.lanes[LaneOf.values].pass(given ^ this.#memory[place]));
  }

  /** A word that is mostly the same as the one remembered at `from`. */
  field(given: number, from: number, place: number): number {
    const last = this.#memory[from];
    const miss = this.#passSparse(LaneOf.fields, zigzag((given - last) | 0));
    return (this.#memory[place] = (last + unzigzag(miss)) | 0);
  }

  /** Two letters that come for the first time. A guess would only hide from deflate what repeats. */
  letters(given: number, place: number): number {
    const lane = this.lanes[LaneOf.text];
    const word = lane.pass(given & 0xffff) | (lane.pass(given >>> 16) << 16);
    return (this.#memory[place] = word);
  }

  /** The two words at `at`, after those remembered at `last`. */
  double(words: Int32Array, at: number, last: number, place: number): void {
    const memory = this.#memory;
    const sequel = (mix(memory[last], memory[last + 1]) & SEQUEL_MASK) * 2;
    const value = doubleAt(memory, last);
    // The bits of a NaN differ between processors.
    putDouble(stride, 0, value + (value - doubleAt(memory, last + 2)) || 0);

    const code = this.#passSparse(LaneOf.doubles, this.#codeOf(words, at, last, sequel));
    if (code === Double.whole) {
      const fractions = this.lanes[LaneOf.fractions];
      words[at] = fractions.passBytes(words[at], 4);
      words[at + 1] =
        fractions.passBytes(words[at + 1] & 0xffff, 2) |
        (this.lanes[LaneOf.exponents].passBytes(words[at + 1] >>> 16, 2) << 16);
    } else if (code === Double.sequel) {
      copyDouble(this.#sequels, sequel, words, at);
    } else if (code === Double.same || code === Double.back) {
      copyDouble(memory, code === Double.same ? last : last + 2, words, at);
    } else {
      words[at] = stride[0] + unzigzag(code - Double.stride);
      words[at + 1] = stride[1];
    }
    if (code !== Double.same) copyDouble(words, at, this.#sequels, sequel);
    copyDouble(memory, last, stride, 0);
    copyDouble(stride, 0, memory, place + 2);
    copyDouble(words, at, memory, place);
  }

  /** The three words at `at`. The bits of a float rise with it, so they are taken as integers. */
  vector(words: Int32Array, at: number, place: number): void {
    const memory = this.#memory;
    let given = 0;
    for (let axis = 0; axis < 3; axis++) {
      const miss = zigzag((words[at + axis] - this.#ahead(place + axis * 3)) | 0);
      given |= Math.min(miss >>> 0, FAR) << (axis * 2);
    }
    const misses = this.lanes[LaneOf.vectors].pass(given);
    for (let axis = 0, past = place; axis < 3; axis++, past += 3) {
      const guess = this.#ahead(past);
      let miss = (misses >> (axis * 2)) & FAR;
      if (miss === FAR) {
        miss = this.lanes[LaneOf.vectorMisses].pass(zigzag((words[at + axis] - guess) | 0));
      }
      words[at + axis] = guess + unzigzag(miss);
      memory[past + 2] = memory[past + 1];
      memory[past + 1] = words[at + axis] - memory[past];
      memory[past] = words[at + axis];
    }
  }

  #passSparse(lane: number, value: number): number {
    return this.lanes[lane].passSparse(value, this.lanes[lane + 1]);
  }

  #codeOf(words: Int32Array, at: number, last: number, sequel: number): number {
    if (isSameDouble(words, at, this.#memory, last)) return Double.same;
    if (isSameDouble(words, at, this.#sequels, sequel)) return Double.sequel;
    const miss = zigzag((words[at] - stride[0]) | 0);
    if (words[at + 1] === stride[1] && miss >>> 0 < NEAR) return Double.stride + miss;
    return isSameDouble(words, at, this.#memory, last + 2) ? Double.back : Double.whole;
  }

  /** Things move steadily, or else ease in and out, so a stride repeats or changes by a factor. */
  #ahead(past: number): number {
    const last = this.#memory[past + 1];
    const before = this.#memory[past + 2];
    const isEasing = Math.abs(last - before) > ROUNDING && Math.abs(last) < 2 * Math.abs(before);
    return (this.#memory[past] + (isEasing ? Math.round((last * last) / before) : last)) | 0;
  }
}

function isSameDouble(one: Int32Array, at: number, other: Int32Array, otherAt: number): boolean {
  return one[at] === other[otherAt] && one[at + 1] === other[otherAt + 1];
}

function copyDouble(source: Int32Array, from: number, target: Int32Array, to: number): void {
  target[to] = source[from];
  target[to + 1] = source[from + 1];
}

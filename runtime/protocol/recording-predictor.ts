import { FIRST_SIZED_OP, Op, OP_MASK, operandOf, opOf } from './events.ts';

// Deflate finds repeats, and a trace repeats only once each number is told apart from the last of
// its kind. The writer and the reader make the same guesses, and the file holds what they missed.

/** Numbers of one sort lie together in a lane, where they look alike. 1 to 3 are writes' values. */
export const Lane = { headers: 0, motion: 4, rest: 5, text: 6, count: 7 } as const;

/** Cells and entities past these share a place, which costs size and nothing else. */
const CELLS = 1 << 18;
const ENTITIES = 1 << 15;
const REST_WORDS = 1 << 10;

const MOTION_WORDS = 6;
const MOTIONS_AT = CELLS * 3;
const REST_AT = MOTIONS_AT + ENTITIES * 2 * MOTION_WORDS;

/** Operands are counted from the last one of their family. Those of no family stand as they are. */
const Family = { none: 0, cell: 1, entity: 2 } as const;
const FAMILIES = new Uint8Array(OP_MASK + 1)
  .fill(Family.cell, Op.unchanged, Op.observerRemoved + 1)
  .fill(Family.cell, Op.turn, Op.actionStarted + 1)
  .fill(Family.entity, Op.moved, Op.back + 1);

/** Makes numbers near 0 small, whatever their sign. */
export function zigzag(value: number): number {
  return (value << 1) ^ (value >> 31);
}

export function unzigzag(value: number): number {
  return (value >>> 1) ^ -(value & 1);
}

/** Guesses each word from the events before it. One serves a whole file. */
export class Predictor {
  /** The lane for the words of the present event. */
  lane = 0;
  readonly #memory = new Int32Array(REST_AT + (OP_MASK + 1) * REST_WORDS);
  readonly #operands = new Int32Array(3);
  #place = 0;

  /** What the operand of this op is counted from. */
  baseOf(op: number): number {
    return this.#operands[FAMILIES[op]];
  }

  /** Turns to the event with this header. */
  begin(header: number): void {
    const op = opOf(header);
    const operand = operandOf(header);
    if (FAMILIES[op] !== Family.none) this.#operands[FAMILIES[op]] = operand;
    if (op <= Op.widestWrite) {
      this.lane = op;
      this.#place = (operand % CELLS) * 3;
    } else if (op === Op.moved || op === Op.faced) {
      this.lane = Lane.motion;
      this.#place = MOTIONS_AT + ((operand % ENTITIES) * 2 + op - Op.moved) * MOTION_WORDS;
    } else if (op >= FIRST_SIZED_OP && op !== Op.board && op !== Op.detail) {
      this.lane = Lane.text;
    } else {
      this.lane = Lane.rest;
      this.#place = REST_AT + op * REST_WORDS;
    }
  }

  /** What the guess missed of a word; `index` counts from the one after the header. */
  fold(index: number, word: number): number {
    // A guess would only hide from deflate what repeats in a text.
    if (this.lane === Lane.text) return word;
    const at = this.#place + (index % REST_WORDS);
    const miss =
      this.lane === Lane.motion ? zigzag((word - this.#ahead(at)) | 0) : word ^ this.#memory[at];
    this.#learn(at, word);
    return miss;
  }

  unfold(index: number, miss: number): number {
    if (this.lane === Lane.text) return miss;
    const at = this.#place + (index % REST_WORDS);
    const word =
      this.lane === Lane.motion ? (unzigzag(miss) + this.#ahead(at)) | 0 : miss ^ this.#memory[at];
    this.#learn(at, word);
    return word;
  }

  /** Things move steadily, and the bits of a float rise with it, so the last stride is repeated. */
  #ahead(at: number): number {
    return (this.#memory[at] + this.#memory[at + 3]) | 0;
  }

  #learn(at: number, word: number): void {
    if (this.lane === Lane.motion) this.#memory[at + 3] = word - this.#memory[at];
    this.#memory[at] = word;
  }
}

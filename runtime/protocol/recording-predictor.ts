import {
  BoardField,
  FIRST_SIZED_OP,
  lengthOf,
  LONGEST_FIXED,
  Op,
  OP_MASK,
  operandOf,
  opOf,
} from './events.ts';
import { expectIntact, MAX_PART_WORDS } from './recording-format.ts';
import { DOUBLE_MEMORY, Guesses, mix, VECTOR_MEMORY } from './recording-guesses.ts';
import type { Lane } from './recording-lanes.ts';

/** Cells, entities and subjects past these share places, which costs size and nothing else. */
const CELLS = 1 << 18;
const ENTITIES = 1 << 15;
const SUBJECTS = 1 << 18;
const SUBJECT_MEMORY = 1 << 23;

const OP_MEMORY = LONGEST_FIXED;
const MOTIONS_AT = CELLS * VECTOR_MEMORY;
const OPS_AT = MOTIONS_AT + ENTITIES * 2 * VECTOR_MEMORY;
const SUBJECTS_AT = OPS_AT + (OP_MASK + 1) * OP_MEMORY;

/** The words that say which board or detail an event is of. The second is its shape or its schema. */
const SUBJECT_WORDS = BoardField.serial;

/** Chooses the guess for each word of each event. One serves a whole file, part after part. */
export class Predictor {
  /** The last subject may reach past its region, by two words for each of its own. */
  readonly #guesses = new Guesses(SUBJECTS_AT + SUBJECT_MEMORY + MAX_PART_WORDS * 2);
  /** By a hash of what a sized event is about: that hash, and the place and the size of its past. */
  readonly #hashes = new Int32Array(SUBJECTS);
  readonly #places = new Int32Array(SUBJECTS);
  readonly #sizes = new Int32Array(SUBJECTS);
  /** By shape or schema, the place of the last board or detail that had it. */
  readonly #latest = new Int32Array(SUBJECTS);
  #used = 0;

  /** Packs whole events into writers' lanes, or fills an array of zeros from readers' lanes. */
  pass(words: Int32Array, lanes: readonly Lane[]): void {
    const guesses = this.#guesses;
    guesses.lanes = lanes;
    for (let at = 0; at < words.length;) {
      const length = lengthOf((words[at] = guesses.header(words[at])));
      expectIntact(length > 0 && at + length <= words.length, 'an event is not whole');
      if (length > 1) this.#passBody(words, at, length);
      at += length;
    }
  }

  #passBody(words: Int32Array, at: number, length: number): void {
    const guesses = this.#guesses;
    const op = opOf(words[at]);
    if (op >= FIRST_SIZED_OP) return this.#passSized(op, words, at, length);
    const operand = operandOf(words[at]);
    const cell = (operand % CELLS) * VECTOR_MEMORY;
    const place = OPS_AT + op * OP_MEMORY;
    if (op === 1) {
      words[at + 1] = guesses.value(words[at + 1], cell);
    } else if (op === 2) {
      guesses.double(words, at + 1, cell, cell);
    } else if (op === Op.widestWrite) {
      guesses.vector(words, at + 1, cell);
    } else if (op === Op.moved || op === Op.faced) {
      const motion = (operand % ENTITIES) * 2 + op - Op.moved;
      guesses.vector(words, at + 1, MOTIONS_AT + motion * VECTOR_MEMORY);
    } else if (op === Op.step) {
      words[at + 1] = guesses.word(words[at + 1], place + DOUBLE_MEMORY);
      guesses.double(words, at + 2, place, place);
    } else {
      this.#passWords(words, at, length, place);
    }
  }

  #passWords(words: Int32Array, at: number, length: number, place: number): void {
    for (let index = 1; index < length; index++) {
      words[at + index] = this.#guesses.word(words[at + index], place + index);
    }
  }

  /** Each keyframe restates most of these, so one is guessed from the last about the same subject. */
  #passSized(op: number, words: Int32Array, at: number, length: number): void {
    const guesses = this.#guesses;
    const hasKind = (op === Op.board || op === Op.detail) && length > SUBJECT_WORDS;
    const first = 1 + (hasKind ? SUBJECT_WORDS : 1);
    this.#passWords(words, at, first, OPS_AT + op * OP_MEMORY);
    // A board is the same board whatever the reason for stating it.
    let hash = op;
    for (let index = hasKind && op === Op.board ? 2 : 1; index < first; index++) {
      hash = mix(hash, words[at + index]);
    }
    const subject = hash & (SUBJECTS - 1);
    const size = op === Op.detail ? length * 2 : length;
    const isKnown = this.#hashes[subject] === hash && this.#sizes[subject] === size;
    if (!isKnown) this.#makeRoom(subject, hash, size);
    const place = this.#places[subject];

    let from = place;
    if (hasKind) {
      const kind = words[at + BoardField.shape] & (SUBJECTS - 1);
      if (!isKnown) from = this.#latest[kind];
      this.#latest[kind] = place;
    }
    let index = first;
    for (; op === Op.detail && index + 1 < length; index += 2) {
      guesses.double(words, at + index, from + index * 2, place + index * 2);
    }
    for (; index < length; index++) {
      words[at + index] =
        isKnown || hasKind
          ? guesses.field(words[at + index], from + index, place + index)
          : guesses.letters(words[at + index], place + index);
    }
  }

  /** Once the region is full it is used again from its start. */
  #makeRoom(subject: number, hash: number, size: number): void {
    this.#hashes[subject] = hash;
    this.#sizes[subject] = size;
    this.#places[subject] = SUBJECTS_AT + this.#used;
    this.#used = (this.#used + size) % SUBJECT_MEMORY;
  }
}

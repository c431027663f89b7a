import { lengthOf } from './events.ts';
import {
  expectIntact,
  expectWithin,
  MAX_PART_WORDS,
  RECORDING_LIMITS,
} from './recording-format.ts';
import { LaneOf } from './recording-guesses.ts';
import { LaneReader, LaneWriter } from './recording-lanes.ts';
import { Predictor } from './recording-predictor.ts';

/** The most that a part can take before it is deflated. No word takes as much as 8 bytes. */
export const MAX_PART_BYTES: number = (MAX_PART_WORDS + 1 + LaneOf.count) * 8;

/** Turns events into the lanes of one part after another. */
export class Packer {
  /** How many words the present part has. */
  words = 0;
  readonly #predictor = new Predictor();
  readonly #lanes = Array.from({ length: LaneOf.count }, () => new LaneWriter());

  /** Adds the events that start from `from` and before `to`, and returns where the last one ends. */
  add(words: Int32Array, from: number, to: number): number {
    let at = from;
    while (at < to) {
      const length = lengthOf(words[at]);
      expectIntact(length > 0 && at + length <= words.length, 'an event is not whole');
      expectWithin(length * 4, RECORDING_LIMITS.eventBytes, 'one event takes');
      at += length;
    }
    // A copy, since each word is written back as it passes.
    this.#predictor.pass(words.slice(from, at), this.#lanes);
    this.words += at - from;
    return at;
  }

  /** Ends the part. Its pieces are lent until the next `add`. */
  take(): Uint8Array[] {
    const pieces = this.#lanes.map((lane) => lane.take());
    const sizes = new LaneWriter();
    sizes.pass(this.words);
    for (const piece of pieces) sizes.pass(piece.length);
    this.words = 0;
    return [sizes.take(), ...pieces];
  }
}

/** Gives back the events of a part. All parts of a file go through one predictor, in order. */
export function unpack(bytes: Uint8Array, predictor: Predictor): Int32Array {
  const part = new LaneReader(bytes);
  const count = part.pass();
  expectIntact(count > 0 && count <= MAX_PART_WORDS, "a part's count of words is not valid");
  const sizes = Array.from({ length: LaneOf.count }, () => part.pass());
  const lanes = sizes.map((size) => part.split(size));

  const words = new Int32Array(count);
  predictor.pass(words, lanes);
  const isSpent = [part, ...lanes].every((lane) => lane.isSpent);
  expectIntact(isSpent, 'a part holds more than its events');
  return words;
}

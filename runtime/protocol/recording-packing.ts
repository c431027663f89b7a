import { header, lengthOf, OP_MASK, operandOf, opOf } from './events.ts';
import {
  expectIntact,
  expectWithin,
  MAX_PART_WORDS,
  RECORDING_LIMITS,
} from './recording-format.ts';
import { LaneReader, LaneWriter, LONGEST_NUMBER } from './recording-lanes.ts';
import { Lane, Predictor, unzigzag, zigzag } from './recording-predictor.ts';

/** The most that a part can take before it is deflated: an op's byte and a number for each word. */
export const MAX_PART_BYTES: number = (MAX_PART_WORDS + 1 + Lane.count) * (1 + LONGEST_NUMBER);

/** Turns events into the lanes of one part after another. */
export class Packer {
  /** How many words the present part has. */
  words = 0;
  readonly #predictor = new Predictor();
  readonly #lanes = Array.from({ length: Lane.count }, () => new LaneWriter());

  /** Adds the events that start from `from` and before `to`, and returns where the last one ends. */
  add(words: Int32Array, from: number, to: number): number {
    const predictor = this.#predictor;
    const headers = this.#lanes[Lane.headers];
    let at = from;
    while (at < to) {
      const op = opOf(words[at]);
      const length = lengthOf(words[at]);
      expectIntact(length > 0 && at + length <= words.length, 'an event is not whole');
      expectWithin(length * 4, RECORDING_LIMITS.eventBytes, 'one event takes');
      headers.put(op);
      headers.put(zigzag(operandOf(words[at]) - predictor.baseOf(op)));
      predictor.begin(words[at++]);
      const lane = this.#lanes[predictor.lane];
      for (let index = 0; index < length - 1; index++) lane.put(predictor.fold(index, words[at++]));
    }
    this.words += at - from;
    return at;
  }

  /** Ends the part. Its pieces are lent until the next `add`. */
  take(): Uint8Array[] {
    const sizes = new LaneWriter();
    sizes.put(this.words);
    for (const lane of this.#lanes) sizes.put(lane.length);
    this.words = 0;
    return [sizes, ...this.#lanes].map((lane) => lane.take());
  }
}

/** Gives back the events of a part. All parts of a file go through one predictor, in order. */
export function unpack(bytes: Uint8Array, predictor: Predictor): Int32Array {
  const part = new LaneReader(bytes);
  const count = part.next();
  expectIntact(count > 0 && count <= MAX_PART_WORDS, "a part's count of words is not valid");
  const sizes = Array.from({ length: Lane.count }, () => part.next());
  const lanes = sizes.map((size) => part.split(size));
  const headers = lanes[Lane.headers];

  const words = new Int32Array(count);
  for (let at = 0; at < count;) {
    const op = headers.next();
    expectIntact((op & ~OP_MASK) === 0, 'an event is of no known kind');
    const word = header(op, predictor.baseOf(op) + unzigzag(headers.next()));
    const length = lengthOf(word);
    expectIntact(length > 0 && at + length <= count, 'an event is not whole');
    predictor.begin((words[at++] = word));
    const lane = lanes[predictor.lane];
    for (let index = 0; index < length - 1; index++) {
      words[at++] = predictor.unfold(index, lane.next());
    }
  }
  const isSpent = [part, ...lanes].every((lane) => lane.isSpent);
  expectIntact(isSpent, 'a part holds more than its events');
  return words;
}

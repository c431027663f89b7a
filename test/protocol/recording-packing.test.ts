import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FIRST_SIZED_OP, header, lengthOf, Op, OP_MASK } from '../../runtime/protocol/events.ts';
import { putDouble, putFloat } from '../../runtime/protocol/fields.ts';
import { MAX_PART_WORDS } from '../../runtime/protocol/recording-format.ts';
import { MAX_PART_BYTES, Packer, unpack } from '../../runtime/protocol/recording-packing.ts';
import { Predictor } from '../../runtime/protocol/recording-predictor.ts';
import { writeRecording } from '../../runtime/protocol/recording-writer.ts';

/** Few values, so that guesses hit too; among them the high words of NaN and the infinities. */
const word = fc.oneof(
  fc.integer({ min: -2, max: 3 }),
  fc.constantFrom(0x7ff8_0000, 0x7ff0_0000, 0xfff0_0000 | 0, 0x3fe0_0000, 2 ** 31 - 1, -(2 ** 31)),
  fc.integer(),
);
const op = fc.oneof(fc.nat(OP_MASK), fc.constantFrom(2, 3, Op.moved, Op.board, Op.detail));
const operand = fc.oneof(fc.nat(2), fc.nat(2 ** 26 - 1));
const event = fc
  .tuple(op, operand, fc.array(word, { minLength: 11, maxLength: 11 }))
  .map(([kind, number, body]) => {
    const first = header(kind, kind < FIRST_SIZED_OP ? number : 1 + ((number * 3 + 5) % 12));
    return [first, ...body.slice(0, lengthOf(first) - 1)];
  });

test('any events, sound or not, come back word for word from part after part', () => {
  const part = fc.array(event, { minLength: 1, maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 3 }), (parts) => {
      const [packer, predictor] = [new Packer(), new Predictor()];
      for (const events of parts) {
        const words = Int32Array.from(events.flat());
        packer.add(words, 0, words.length);
        const bytes = Buffer.concat(packer.take());
        expect(String(unpack(bytes, predictor))).toBe(String(events.flat()));
        expect(bytes.length).toBeLessThan((words.length + 2) * (MAX_PART_BYTES / MAX_PART_WORDS));
      }
    }),
    { seed: 6, numRuns: 100 },
  );
});

test('subjects that outgrow their memory still come back', () => {
  const [packer, predictor] = [new Packer(), new Predictor()];
  const words = Int32Array.from({ length: 2 ** 20 }, (_, at) => (at % 1000 === 0 ? at : 0));
  words[0] = header(Op.detail, words.length);
  for (const subject of [1, 2, 3, 4, 5, 1, 5]) {
    words[3] = words[999] = subject;
    packer.add(words, 0, words.length);
    const back = unpack(Buffer.concat(packer.take()), predictor);
    expect(Buffer.from(back.buffer).equals(Buffer.from(words.buffer))).toBe(true);
  }
});

/** The bytes of a file for each event, where a hundred subjects each have one on every tick. */
async function bytesFor(
  kind: number,
  fill: (words: Int32Array, tick: number, who: number) => void,
) {
  const events = Array.from({ length: 20_000 }, (_, index) => {
    const words = new Int32Array(lengthOf(kind)).fill(header(kind, index % 100), 0, 1);
    fill(words, Math.floor(index / 100), index % 100);
    return words;
  });
  return (await writeRecording({ name: '', segments: [events] })).length / events.length;
}

test('a steady walk and a steady count each take under a byte a step', async () => {
  const walk = await bytesFor(Op.moved, (words, tick, who) => {
    putFloat(words, 1, 70 + Math.sin(who) * (tick / 60));
    putFloat(words, 3, 90 + Math.cos(who) * (tick / 60));
  });
  const count = await bytesFor(2, (words, tick, who) => {
    putDouble(words, 1, 5 + who + Math.sin(who) * (tick / 60));
  });
  expect(Math.max(walk, count)).toBeLessThan(1);
});

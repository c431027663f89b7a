import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDoubleNaN, isVectorNaN } from '../../runtime/history/nan-at.ts';
import { doubleAt, floatAt } from '../../runtime/values/words.ts';

const edges = [0x7f80_0000, 0x7ff0_0000, 0xff80_0000 | 0, 0xfff0_0000 | 0, 0];
const word = fc.oneof(
  fc.integer(),
  fc.tuple(fc.constantFrom(...edges), fc.nat(2)).map(([edge, step]) => (edge + step - 1) | 0),
);

test('the bits say NaN exactly when the number is one', () => {
  fc.assert(
    fc.property(word, word, word, (...list) => {
      const words = Int32Array.from([0, ...list]);
      const parts = [1, 2, 3].map((at) => floatAt(words, at));
      expect(isDoubleNaN(words, 1)).toBe(Number.isNaN(doubleAt(words, 1)));
      expect(isVectorNaN(words, 1)).toBe(parts.includes(NaN));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

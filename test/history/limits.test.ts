import { expect, test } from 'vitest';
import { MAX_BATCH_BYTES, MAX_SEGMENT_BYTES } from '../../runtime/history/cap.ts';
import { History } from '../../runtime/history/history.ts';
import { header, Op } from '../../runtime/protocol/events.ts';
import { putText, textWords } from '../../runtime/protocol/fields.ts';
import { MAX_SYMBOLS } from '../../runtime/values/symbol.ts';
import { recordCrowd, traceOf } from '../support/recordings.ts';

const [opening] = traceOf(recordCrowd(2, 3));

function textEvent(op: number, word: number, text: string): Int32Array {
  const words = new Int32Array(2 + textWords(text));
  words.set([header(op, words.length), word]);
  putText(words, 2, text);
  return words;
}

const described = (number: number, description: object): Int32Array =>
  textEvent(Op.description, number, JSON.stringify(description));

const shapeWith = (keys: object[]) => ({
  is: 'shape',
  role: 'agent',
  kind: 'k',
  keys,
  sensors: [],
});

/** A batch of this many notes, each of the greatest length. */
function notes(count: number): Int32Array {
  const note = textEvent(Op.note, 0, 'n'.repeat(4096));
  const words = new Int32Array(note.length * count);
  for (let index = 0; index < count; index++) words.set(note, index * note.length);
  return words;
}

const manyNotes = notes(1000);
const longStack = { is: 'stack', text: 's'.repeat(2 ** 20) };
const key = { name: 'k', type: 'int' };

test.each<[string, (index: number) => Int32Array, RegExp]>([
  ['batch', () => new Int32Array(MAX_BATCH_BYTES / 4 + 1), /in one batch, and the limit/],
  ['segment', () => manyNotes, /in one segment, and the limit/],
  ['note', () => textEvent(Op.note, 0, 'n'.repeat(4097)), /4097 characters in one text/],
  ['symbol', () => textEvent(Op.symbol, 1, 's'.repeat(257)), /257 characters in a symbol/],
  ['vocabulary', (index) => textEvent(Op.symbol, index, 's'), /65537 symbols/],
  ['dictionary', (index) => described(1000 + index, longStack), /characters of descriptions/],
  ['layout', () => described(1000, shapeWith(Array<object>(4097).fill(key))), /a description/],
  [
    'key name',
    () => described(1000, shapeWith([{ ...key, name: 'k'.repeat(4097) }])),
    /a description/,
  ],
])('too large a %s is refused, and what came before stays', (_name, batch, cause) => {
  const history = new History();
  history.append(0, opening);
  expect(() => {
    for (let index = 0; index <= MAX_SYMBOLS; index++) history.append(0, batch(index));
  }).toThrow(cause);
  expect(history.bytes).toBeLessThan(MAX_SEGMENT_BYTES * 2);
  expect(history.valueAt(1, 'count', 3)).toBe(3);
});

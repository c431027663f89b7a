import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Blackboard, defineLayout, type Layout } from 'boardsight';
import { anyType } from '../support/any-value.ts';
import { alert, layout } from '../support/guard-layout.ts';

test('keys have a name, a type and an index in declaration order', () => {
  expect(layout.list.map(({ index, name, type }) => `${index} ${name} ${type}`)).toEqual([
    '0 target entity',
    '1 lastSeen vector3',
    '2 stance symbol',
    '3 night bool',
    '4 arrows int',
    '5 alert float',
  ]);
  expect(layout.key('alert')).toBe(alert);
});

test('values never overlap, are at most 12 bytes, and floats are aligned', () => {
  const check = fc.property(fc.array(anyType, { maxLength: 40 }), (types) => {
    const { list } = defineLayout(Object.fromEntries(types.map((type, at) => [`k${at}`, type])));
    let end = 0;
    for (const key of list.toSorted((one, other) => one.offset - other.offset)) {
      expect(key.offset).toBeGreaterThanOrEqual(end);
      expect([4, 8, 12]).toContain(key.size);
      expect(key.offset % (key.type === 'float' ? 8 : 4)).toBe(0);
      end = key.offset + key.size;
    }
  });
  fc.assert(check, { seed: 1 });
});

test('a range is a hint, and never clamps', () => {
  const board = new Blackboard(layout);
  board.setFloat(alert, 7);
  expect([alert.range, board.getFloat(alert)]).toEqual([[0, 1], 7]);
});

test('an unknown name is refused with the nearest known one', () => {
  expect(() => layout.key('alret' as never)).toThrow('no key "alret". Did you mean "alert"?');
});

test('a key that is asked for with a type must have it', () => {
  expect(layout.key('alert', 'float')).toBe(alert);
  expect(() => layout.key('alert', 'int')).toThrow(/"alert" has the type float.* int/);
});

test('names that objects inherit are names like any other', () => {
  const odd: Layout = defineLayout({ ['__proto__']: 'int', constructor: 'bool' } as const);
  expect(odd.key('__proto__').type).toBe('int');
  expect(odd.key('constructor').type).toBe('bool');
  expect(odd.find('toString')).toBeUndefined();
});

test.each([
  [{ name: 'string' }, /"name" has the unknown type "string"/],
  [{ name: null }, /"name" has the unknown type/],
  [{ alert: { type: 'float', range: [1, 0] } }, /range of "alert"/],
  [{ alert: { type: 'float', range: ['0', '1'] } }, /range of "alert"/],
  [{ alert: { type: 'float', range: [0, Infinity] } }, /range of "alert"/],
  [undefined, /takes an object of names and types/],
  [new Map([['alert', 'float']]), /takes an object of names and types/],
])('the schema %o is refused', (schema, message) => {
  expect(() => defineLayout(schema as never)).toThrow(message);
});

test('a layout holds from 0 to 4,096 keys', () => {
  const withKeys = (length: number) =>
    defineLayout(
      Object.fromEntries(Array.from({ length }, (_, at) => [`k${at}`, 'float'] as const)),
    );
  expect(new Blackboard(withKeys(0)).version).toBe(0);
  const board = new Blackboard(withKeys(4096));
  board.set(board.layout.key('k4095'), 2);
  expect(board.get(board.layout.key('k4095'))).toBe(2);
  expect(() => withKeys(4097)).toThrow('at most 4096 keys');
});

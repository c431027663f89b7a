import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../devtools/model/parse-number.ts';
import { exactText, parseValue, type Names } from '../../devtools/model/parse-value.ts';
import { fits, VALUE_TYPES, type Value, type ValueType } from '../../runtime/values/value-type.ts';

const known = new Map([
  [0, 'Player'],
  [311, 'wolf-2'],
  [-4, 'twin'],
  [5, 'twin'],
  [6, '7'],
  [8, 'null'],
  [9, 'Zoë'],
]);
const names: Names = { entities: [...known.keys()], nameOf: (entity) => known.get(entity) };
const point = (x: number, y: number, z: number): Value => ({ x, y, z });

test.each<[ValueType, string, Value]>([
  ['bool', ' TRUE ', true],
  ['bool', 'False', false],
  ['bool', '0', false],
  ['int', '1e3', 1000],
  ['int', '+2', 2],
  ['int', '−1', -1],
  ['int', '-0', 0],
  ['int', '0xff', 255],
  ['int', '1_000', 1000],
  ['int', '1,000,000', 1e6],
  ['int', '１２', 12],
  ['int', '3.0', 3],
  ['float', '\u00a0.5\u200b', 0.5],
  ['float', '1.5f', 1.5],
  ['float', '1E−3', 0.001],
  ['float', '0.25,', 0.25],
  ['float', '1,234.5', 1234.5],
  ['float', 'NaN', NaN],
  ['float', '-Infinity', -Infinity],
  ['vector3', '1, 2', point(1, 2, 0)],
  ['vector3', '1,2,3', point(1, 2, 3)],
  ['vector3', '1 −2 +3', point(1, -2, 3)],
  ['vector3', '(1, 2, 3)', point(1, 2, 3)],
  ['vector3', '[ 1,2,3 ]', point(1, 2, 3)],
  ['vector3', '{x: 1, y: 2, z: 3}', point(1, 2, 3)],
  ['vector3', '{"z":3,"x":1e2,"y":-2}', point(100, -2, 3)],
  ['vector3', '_Vector3 {x: 1, y: 2, z: 3, isVector3: true}', point(1, 2, 3)],
  ['vector3', 'new THREE.Vector3(1, 2, 3);', point(1, 2, 3)],
  ['vector3', 'X=1.0 Y=2.0 Z=3.0', point(1, 2, 3)],
  ['entity', '#0', 0],
  ['entity', '# −4', -4],
  ['entity', '42', 42],
  ['entity', ' WOLF-2 ', 311],
  ['entity', 'wolf-2 #311', 311],
  ['entity', 'NULL', null],
  ['entity', '"null"', 8],
  ['entity', '"7"', 6],
  ['entity', 'Zoe\u0308', 9],
  ['symbol', ' go home ', 'go home'],
  ['symbol', '"crouched"', 'crouched'],
  ['symbol', '“crouched”', 'crouched'],
  ['symbol', "' a '", ' a '],
  ['symbol', '""', ''],
  ['symbol', '__proto__', '__proto__'],
  ['symbol', "it's", "it's"],
])('a %s typed as %j is read as people mean it', (type, text, value) => {
  expect(parseValue(type, text, names)).toEqual(value);
});

test.each<[ValueType, string, RegExp]>([
  ['symbol', '  ', /use Clear/],
  ['bool', 'maybe', /true or false/],
  ['int', '1.5', /not a whole number/],
  ['int', '2147483648', /32 bits/],
  ['int', '1,000', /ambiguous.*1 or 1000/],
  ['float', '0,5', /comma.*ambiguous.*0\.5/],
  ['float', '1 2', /not a number/],
  ['float', '2²', /not a number/],
  ['float', '1e999', /too large/],
  ['vector3', '1', /two or three/],
  ['vector3', '1, 2, 3, 4', /two or three/],
  ['vector3', '1,,3', /two or three/],
  ['vector3', '1,5 2,5', /ambiguous/],
  ['vector3', '{x: 0,5, y: 2}', /ambiguous/],
  ['vector3', '{x: 1, x: 2}', /twice/],
  ['vector3', '1e39, 0', /32-bit/],
  ['vector3', '{x: 1, y: 2, zz: 3}', /zz/],
  ['entity', 'twin', /could be #-4, #5/],
  ['entity', '7', /could be #6, #7/],
  ['entity', 'wolf-3', /Did you mean "wolf-2"/],
  ['symbol', 'a'.repeat(257), /at most 256/],
])('a %s typed as %j is refused with the cause', (type, text, cause) => {
  expect(() => parseValue(type, text, names)).toThrow(cause);
});

const axis = fc.float().map((value) => value + 0);
const values: Record<ValueType, fc.Arbitrary<Value>> = {
  bool: fc.boolean(),
  int: fc.integer(),
  float: fc.double().map((value) => value + 0),
  vector3: fc.tuple(axis, axis, axis).map((axes) => point(...axes)),
  entity: fc.option(fc.integer()),
  symbol: fc.oneof(fc.string(), fc.string({ unit: 'binary' })),
};

test.each(VALUE_TYPES)('opening the editor on a %s and pressing Enter changes nothing', (type) => {
  fc.assert(
    fc.property(values[type], (value) => {
      const read = parseValue(type, exactText(type, value), names);
      const stored =
        type === 'vector3'
          ? point(...(Object.values(read!).map(Math.fround) as [number, number, number]))
          : read;
      expect(stored).toEqual(value);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any text gives a value that fits its key, or an error meant for the user', () => {
  const unit = fc.constantFrom(
    ...'0 1 9 . , - + e x y z : # " ( ) { } \\ nan null'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(fc.constantFrom(...VALUE_TYPES), fc.string({ unit }), (type, text) => {
      try {
        return fits(type, parseValue(type, text, names));
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { seed: 2, numRuns: 3000 },
  );
});

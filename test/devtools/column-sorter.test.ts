import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ColumnSorter } from '../../devtools/model/column-sorter.ts';

test('numbers come before text, digits count as numbers, and blanks are last either way', () => {
  const cells = ['a10', undefined, 3, 'a9', -1, 3];
  expect(new ColumnSorter().sort(cells, false)).toEqual([4, 2, 5, 3, 0, 1]);
  expect(new ColumnSorter().sort(cells, true)).toEqual([0, 3, 2, 5, 4, 1]);
});

test('what was sorted before never changes an order', () => {
  const number = fc.integer({ min: 0, max: 20 });
  const cell = fc.option(
    fc.oneof(
      number,
      number.map((one) => `guard-${one}`),
    ),
    { nil: undefined },
  );
  const property = fc.property(fc.array(fc.tuple(fc.array(cell), fc.boolean())), (sorts) => {
    const sorter = new ColumnSorter();
    for (const [cells, descending] of sorts) {
      expect(sorter.sort(cells, descending)).toEqual(new ColumnSorter().sort(cells, descending));
    }
  });
  fc.assert(property, { seed: 1 });
});

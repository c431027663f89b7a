import { groupBy } from './group-by.ts';
import type { Cell } from './key-columns.ts';

type Filled = NonNullable<Cell>;

const collator = new Intl.Collator('en', { numeric: true });

/** Sorts the rows of one column, again and again. */
export class ColumnSorter {
  /** Names are slow to compare. From their last order, a sort takes about one comparison each. */
  #known: readonly Filled[] = [];

  /** The places of the cells, in order. Equal cells keep theirs, and blank ones come last. */
  sort(cells: readonly Cell[], descending: boolean): number[] {
    const groups = groupBy(cells.keys(), (place) => cells[place]);
    const distinct = new Set<Cell>(this.#known.filter((cell) => groups.has(cell)));
    for (const cell of groups.keys()) distinct.add(cell);
    this.#known = [...distinct].filter((cell) => cell !== undefined).sort(compare);

    const places: number[] = [];
    for (const cell of [...(descending ? this.#known.toReversed() : this.#known), undefined]) {
      for (const place of groups.get(cell) ?? []) places.push(place);
    }
    return places;
  }
}

/** Kinds may give one key different types: numbers then come before text. */
function compare(a: Filled, b: Filled): number {
  if (typeof a === 'number') return typeof b === 'number' ? a - b : -1;
  return typeof b === 'number' ? 1 : collator.compare(a, b);
}

/** Visits every item, even if a visit throws, and then rethrows the first error. */
export function tryEach<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): void {
  const errors: unknown[] = [];
  for (const item of items) {
    try {
      visit(item);
    } catch (error) {
      errors.push(error);
    }
  }
  if (errors.length > 0) throw errors[0];
}

import fc from 'fast-check';

const junk = fc.oneof(
  fc.integer({ min: -1, max: 12 }),
  fc.constantFrom(NaN, Infinity, 0.5, 2 ** 31, Number.MAX_SAFE_INTEGER, null, undefined, true),
  fc.constantFrom('', '__proto__', 'constructor', 'stance', 'health', 'x'.repeat(5000)),
  fc.anything({ maxDepth: 2, withTypedArray: true, withMap: true, withBigInt: true }),
);

/** One of these messages, with up to two of its parts, at any depth, replaced by anything. */
export function mutated(samples: readonly object[]): fc.Arbitrary<unknown> {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), junk), { maxLength: 2 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, list]) => {
    const message = structuredClone(sample);
    const places = placesIn(message);
    for (const [index, value] of list) {
      const [holder, name] = places[index % places.length];
      Reflect.set(holder, name, value);
    }
    return message;
  });
}

function placesIn(holder: object): [object, string][] {
  return Object.entries(holder).flatMap(([name, part]: [string, unknown]) => [
    [holder, name] as [object, string],
    ...(part instanceof Object && !ArrayBuffer.isView(part) ? placesIn(part) : []),
  ]);
}

import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { crc32 } from 'node:zlib';
import { symbol, symbolName } from 'boardsight';

test('a symbol is the standard CRC-32 of its name', () => {
  expect(symbol('123456789')).toBe(0xcbf43926);
  expect(symbol('')).toBe(0);
});

test('any name is hashed as UTF-8, and comes back from its id', () => {
  const check = fc.property(fc.string({ unit: 'binary' }), (name) => {
    expect(symbol(name)).toBe(crc32(name));
    expect(symbolName(symbol(name))).toBe(name);
  });
  fc.assert(check, { seed: 1, numRuns: 300 });
});

test('an id that no name made has no name', () => {
  expect(symbolName(12345)).toBeUndefined();
});

test('two names with one hash are refused, both named, and the first stays', () => {
  const first = symbol('plumless');
  expect(() => symbol('buckeroo')).toThrow(/"plumless" and "buckeroo"/);
  expect(symbolName(first)).toBe('plumless');
});

test('only a string makes a symbol', () => {
  expect(() => symbol(3 as never)).toThrow('from a string, not from 3');
});

test('a name is at most 256 characters long', () => {
  expect(symbolName(symbol('a'.repeat(256)))).toHaveLength(256);
  expect(() => symbol('a'.repeat(257))).toThrow(/256 characters, not free text/);
});

test('a full vocabulary refuses new names, states its limit and keeps the old ones', async () => {
  vi.resetModules();
  const fresh = await import('../../runtime/values/symbol.ts');
  for (let index = 1; index < 65_536; index++) fresh.symbol(`word ${index}`);
  expect(() => fresh.symbol('one more')).toThrow(/at most 65536 names/);
  expect(fresh.symbolName(fresh.symbol('word 1'))).toBe('word 1');
});

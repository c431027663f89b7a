import { expect, test } from 'vitest';
import { EntityIds } from 'boardsight';
import { survivors, weakly } from '../support/collected.ts';

test('an object keeps its id, and the id gives the object back', () => {
  const ids = new EntityIds();
  const [wolf, sheep] = [{}, Object.freeze({})];
  expect(ids.idOf(wolf)).toBe(ids.idOf(wolf));
  expect(ids.idOf(sheep)).not.toBe(ids.idOf(wolf));
  expect(ids.objectOf(ids.idOf(sheep))).toBe(sheep);
  expect([99, null, undefined].map((id) => ids.objectOf(id))).toEqual(Array(3).fill(undefined));
});

test('a pooled object comes back with an id that was never used', () => {
  const ids = new EntityIds();
  const arrow = {};
  const first = ids.idOf(arrow);
  expect([ids.release(arrow), ids.release(arrow)]).toEqual([true, false]);
  expect(ids.idOf(arrow)).toBeGreaterThan(first);
  expect(ids.objectOf(first)).toBeUndefined();
});

test('only an object gets an id', () => {
  expect(() => new EntityIds().idOf(7 as never)).toThrow('idOf takes an object, not 7');
});

test('an id keeps no object alive, and is not reused once its object is collected', async () => {
  const ids = new EntityIds();
  const kept = {};
  let id = 0;
  const refs = weakly(() => {
    const dropped = {};
    ids.idOf(kept);
    id = ids.idOf(dropped);
    return { dropped, kept };
  });
  expect(await survivors(refs)).toEqual(['kept']);
  expect(ids.objectOf(id)).toBeUndefined();
  expect(ids.objectOf(ids.idOf(kept))).toBe(kept);
  expect(ids.idOf({})).toBeGreaterThan(id);
});

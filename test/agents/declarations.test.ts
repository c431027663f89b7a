import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { Declarations, defineLayout, type Action, type Layout } from 'boardsight';
import { survivors, weakly } from '../support/collected.ts';
import { raise } from '../support/kinds.ts';

let table: Declarations;
const idle = (): Action => ({ name: 'idle', tick: () => 'running' });
const keysInForce = () => table.keys.map(({ name, type }) => `${name} ${type}`);
const metaOf = (file: string) => ({ url: `http://localhost:5173/${file}` });

beforeEach(() => {
  table = new Declarations();
});

test('keys and actions are sorted by code unit, whatever their order of arrival', () => {
  const sorted = ['10', '9', 'Zebra', '_', 'apple', 'zoo', 'Äpfel', '😀', '～'];
  const check = fc.property(fc.shuffledSubarray(sorted, { minLength: sorted.length }), (names) => {
    table = new Declarations();
    for (const name of names) {
      table.declareKey(name, 'int');
      table.declareAction(name, idle);
    }
    const layout = table.buildLayout();
    const registry = table.buildRegistry(layout);
    for (const list of [table.keys, table.actions, layout.list]) {
      expect(list.map(({ name }) => name)).toEqual(sorted);
    }
    expect(sorted.map((name) => registry.indexOf(name))).toEqual([...sorted.keys()]);
  });
  fc.assert(check, { seed: 1, numRuns: 30 });
});

test.each([
  ['two origins', 'a', 'b'],
  ['one origin', 'a', 'a'],
  ['no origin', undefined, undefined],
])('the first of two declarations wins, with %s', (_name, origin, rival) => {
  expect([table.declareKey('it', 'int', origin), table.declareKey('it', 'bool', rival)]).toEqual([
    true,
    false,
  ]);
  expect(table.declareAction('it', idle, { origin })).toBe(true);
  expect(table.declareAction('it', () => raise('lost'), { origin: rival })).toBe(false);
  expect(table.keys).toMatchObject([{ name: 'it', type: 'int', origin }]);
  expect(table.buildRegistry(table.buildLayout()).get('it').name).toBe('idle');
  expect(table.report().keys.map(({ inForce }) => inForce)).toEqual([true, false]);
});

test('each registry has new actions, made against the layout that it was given', () => {
  const given: Layout[] = [];
  table.declareKey('alert', { type: 'float', range: [0, 1] });
  table.declareAction('idle', (layout) => (given.push(layout), idle()), { stateSize: 8 });
  expect(given).toEqual([]);
  const layouts = [table.buildLayout(), defineLayout({})];
  const [first, second] = layouts.map((layout) => table.buildRegistry(layout).get('idle'));
  expect(given.map((layout) => layouts.indexOf(layout))).toEqual([0, 1]);
  expect(first).not.toBe(second);
  expect([first.stateSize, given[0].key('alert').range]).toEqual([8, [0, 1]]);
});

test('an unknown action is refused with the nearest known one', () => {
  table.declareAction('harvest', idle);
  const registry = table.buildRegistry(table.buildLayout());
  expect(() => registry.get('harvets')).toThrow('Did you mean "harvest"?');
  expect(registry.indexOf('harvets')).toBe(-1);
});

test.each([
  [(layout: Layout) => (layout.key('missing'), idle()), /"harvest" from farm threw.*"missing"/],
  [() => undefined as never, /"harvest" from farm returns must be an action/],
  [() => ({ ...idle(), stateSize: 4 }), /"harvest" from farm.*stateSize of 8, but has 4/],
])('a bad factory is named with its origin (%#)', (factory, message) => {
  table.declareAction('harvest', factory, { stateSize: 8, origin: 'farm' });
  expect(() => table.buildRegistry(table.buildLayout())).toThrow(message);
});

test('a bad declaration is refused, and evicts nothing', () => {
  table.declareKey('kept', 'int', metaOf('a.ts'));
  expect(() => table.declareKey('it', 'text' as never, metaOf('a.ts?t=1'))).toThrow('unknown type');
  expect(() => table.declareKey(3 as never, 'int')).toThrow('name is a string');
  expect(() => table.declareKey('it', 'int', 3 as never)).toThrow('import.meta or a string');
  expect(() => table.declareAction('it', idle() as never)).toThrow('a function from a layout');
  expect([keysInForce(), table.actions]).toEqual([['kept int'], []]);
});

test('eviction drops one origin, and the next in line takes over', () => {
  table.declareKey('it', 'int', 'a');
  table.declareKey('own', 'int', 'a');
  table.declareAction('idle', idle, { origin: 'a' });
  table.declareKey('it', 'bool', 'b');
  expect([table.evict('a'), table.evict('a')]).toEqual([true, false]);
  expect([keysInForce(), table.actions]).toEqual([['it bool'], []]);
});

test.each(['a.ts?t=2', 'a.ts'])(
  'a module reloaded as %s replaces its old self, ahead of rivals',
  (file) => {
    const [old, fresh] = [metaOf('a.ts'), metaOf(file)];
    table.declareKey('it', 'int', old);
    table.declareKey('dropped', 'int', old);
    table.declareKey('it', 'bool', metaOf('b.ts'));
    expect([
      table.declareKey('added', 'int', fresh),
      table.declareKey('it', 'float', fresh),
    ]).toEqual([true, true]);
    expect([table.declareKey('late', 'int', old), table.evict(old)]).toEqual([false, false]);
    expect(keysInForce()).toEqual(['added int', 'it float']);
  },
);

test('a module that lost still loses after it is reloaded', () => {
  table.declareKey('it', 'int', metaOf('a.ts'));
  table.declareKey('it', 'bool', metaOf('b.ts'));
  expect(table.declareKey('it', 'float', metaOf('b.ts?t=2'))).toBe(false);
  expect(table.report().keys.map(({ type }) => type)).toEqual(['int', 'float']);
});

test.each(['evicted', 'reloaded'])(
  'nothing of a module that was %s stays reachable',
  async (fate) => {
    const refs = weakly(() => {
      const origin = metaOf('a.ts');
      const [winner, loser] = [() => idle(), () => idle()];
      table.declareAction('rival', idle, { origin: 'b' });
      table.declareAction('own', winner, { origin });
      table.declareAction('rival', loser, { origin });
      table.declareKey('it', 'int', origin);
      const layout = table.buildLayout();
      return { origin, winner, loser, layout, action: table.buildRegistry(layout).get('own') };
    });
    expect(await survivors(refs)).toEqual(['origin', 'winner', 'loser']);
    if (fate === 'evicted') table.evict(metaOf('a.ts'));
    else table.declareKey('it', 'int', metaOf('a.ts?t=2'));
    expect(await survivors(refs)).toEqual([]);
  },
);

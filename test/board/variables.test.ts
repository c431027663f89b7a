import fc from 'fast-check';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { AiSystem, Variables, vector3, type Value, type ValueType } from 'boardsight';
import { anyType, inputs, stored } from '../support/any-value.ts';
import { layout } from '../support/guard-layout.ts';
import { raise } from '../support/kinds.ts';

test('set creates a variable, and is true whenever the value fits', () => {
  const variables = new Variables();
  expect(variables.get('health')).toBeUndefined();
  expect([100, 100, 'full'].map((value) => variables.set('health', value))).toEqual([
    true,
    true,
    false,
  ]);
  expect([variables.get('health'), variables.versionOf('health')]).toEqual([100, 1]);
});

test.each([
  [3, 'float'],
  ['idle', 'symbol'],
  [false, 'bool'],
  [null, 'entity'],
  [vector3(1, 2, 3), 'vector3'],
] as const)('with no type given, %o makes the type %s', (value, type) => {
  const variables = new Variables();
  variables.set('it', value);
  expect(variables.get('it', type)).toEqual(value);
  expect(variables.get('it', 'int')).toBeUndefined();
});

test('a typed get sets a missing variable to zero', () => {
  const variables = new Variables();
  expect(variables.get('ammo', 'int')).toBe(0);
  expect([...variables]).toEqual([['ammo', 0]]);
  expect(variables.set('ammo', 1.5)).toBe(false);
});

test.each([undefined, [1, 2], { x: 1 }, () => 1, 3n, 'a'.repeat(300)])(
  'a refused first write leaves the name free (%#)',
  (value) => {
    const variables = new Variables();
    expect([variables.set('it', value as never), variables.set('it', true)]).toEqual([false, true]);
  },
);

test('a bad name, type or observer throws', () => {
  const variables = new Variables();
  variables.set('health', 1);
  expect(() => variables.set(3 as never, 1)).toThrow("A variable's name is a string");
  expect(() => variables.scope(undefined as never)).toThrow("A scope's name is a string");
  expect(() => variables.set('it', 1, 'number' as never)).toThrow('unknown type "number"');
  expect(() => variables.addObserver('it', () => {})).toThrow('no variable "it"');
  expect(() => variables.addObserver('health', 3 as never)).toThrow('must be a function');
  expect(() => variables.addObserver('health', () => {}, { type: 'int' })).toThrow('type float');
});

test('observers are told of changes alone, until their own scope removes them', () => {
  const variables = new Variables();
  const seen: unknown[] = [];
  const handle = variables.addObserver('ammo', (scope, name) => seen.push(scope.get(name)), {
    type: 'int',
  });
  for (const ammo of [1, 1, 1.5, 2]) variables.set('ammo', ammo);
  variables.clear('ammo');
  const removers = [variables.scope('inner'), variables, variables];
  expect(removers.map((scope) => scope.removeObserver(handle))).toEqual([false, true, false]);
  variables.set('ammo', 3);
  expect(seen).toEqual([1, 2, undefined]);
});

test('a chain of observers is cut with the variable named', () => {
  const variables = new Variables();
  variables.set('count', 0);
  variables.addObserver('count', () =>
    variables.set('count', variables.get('count', 'float')! + 1),
  );
  expect(() => variables.set('count', 1)).toThrow(/depth 32: "count"/);
});

test('reset clears inner scopes too, even if an observer throws', () => {
  const variables = new Variables();
  variables.set('first', 1);
  variables.scope('tree').set('second', 2);
  variables.addObserver('first', () => raise('oops'));
  expect(() => variables.reset()).toThrow('oops');
  expect([...variables, ...variables.scope('tree')]).toEqual([]);
});

test('an agent has no variables until it asks, and they end with it', () => {
  const ai = new AiSystem();
  const [agent, other] = [1, 2].map((entity) => ai.add(entity, { name: 'guard', layout }));
  const task = agent.variables.scope('guard tree').scope('patrol');
  task.set('waypoint', 2, 'int');
  ai.step(1);
  expect(other.ownVariables).toBeUndefined();
  ai.remove(1);
  expect(() => task.get('waypoint')).toThrow(/"waypoint".*removed agent/);
  expect(() => task.set('new', 1)).toThrow(/"new".*removed/);
});

test('variables in nested scopes behave as one map for each path does', () => {
  const paths = [[], ['a'], ['b'], ['a', 'b'], ['a/b'], ['a', '']];
  const operation = anyType.chain((type) =>
    fc.record({
      verb: fc.constantFrom('set', 'set', 'get', 'clear'),
      path: fc.nat(paths.length - 1),
      name: fc.constantFrom('a', 'b', '', '__proto__'),
      type: fc.constant(type),
      value: inputs[type],
    }),
  );
  const zeroes = { bool: false, int: 0, float: 0, vector3: vector3(), entity: null, symbol: '' };
  type Entry = { type: ValueType; value?: Value; version: number };

  const check = fc.property(fc.array(operation, { maxLength: 150, size: 'max' }), (operations) => {
    const root = new Variables();
    const scopeAt = (path: number) => paths[path].reduce((scope, name) => scope.scope(name), root);
    const models = paths.map(() => new Map<string, Entry>());

    for (const { verb, path, name, type, value } of operations) {
      const scope = scopeAt(path);
      const entry = models[path].get(name) ?? { type, version: 0 };
      const before = entry.value;
      const fits = entry.type === type;
      if (verb !== 'clear') models[path].set(name, entry);

      if (verb === 'clear') entry.value = undefined;
      else if (fits && verb === 'set') entry.value = stored(value);
      else if (fits && before === undefined) entry.value = zeroes[type];
      if (!isDeepStrictEqual(before, entry.value)) entry.version++;

      const [answer, expected] = {
        set: () => [scope.set(name, value, type), fits],
        get: () => [scope.get(name, type), fits ? entry.value : undefined],
        clear: () => [scope.clear(name), before !== undefined],
      }[verb]();
      expect([answer, scope.versionOf(name)]).toEqual([expected, entry.version]);
    }
    models.forEach((model, path) => {
      const entries = [...model].map(([name, { value }]) => [name, value]);
      expect([...scopeAt(path)]).toEqual(entries.filter(([, value]) => value !== undefined));
    });
  });
  fc.assert(check, { seed: 1 });
});

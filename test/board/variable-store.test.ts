import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AiSystem, Variables, type Observer } from 'boardsight';
import { record } from 'boardsight/debug';
import { anyType, inputs } from '../support/any-value.ts';
import { layout } from '../support/guard-layout.ts';

const kind = { name: 'guard', layout };

const operation = anyType.chain((type) =>
  fc.record({
    verb: fc.constantFrom('set', 'set', 'set', 'clear', 'observe', 'unobserve'),
    name: fc.oneof(fc.constantFrom('a', 'b', ''), fc.nat(60).map(String)),
    type: fc.constant(type),
    value: inputs[type],
  }),
);

test('variables do the same with a debugger, with a late one and with none', () => {
  const operations = fc.array(operation, { maxLength: 200, size: 'max' });
  const check = fc.property(operations, fc.nat(200), (all, late) => {
    const play = (recordAt: number) => {
      const ai = new AiSystem();
      const { variables } = ai.add(1, kind);
      const handles: Observer[] = [];
      const log: unknown[] = [];
      for (const [at, { verb, name, type, value }] of all.entries()) {
        if (at === recordAt) record(ai);
        if (verb === 'set') log.push(variables.set(name, value, type));
        if (verb === 'clear') log.push(variables.clear(name));
        if (verb === 'unobserve') log.push(variables.removeObserver(handles.shift()));
        if (verb === 'observe' && variables.isSet(name)) {
          handles.push(variables.addObserver(name, () => log.push([at, variables.get(name)])));
        }
        log.push(variables.versionOf(name));
      }
      return [log, [...variables]];
    };
    const always = play(0);
    expect(play(late)).toEqual(always);
    expect(play(-1)).toEqual(always);
  });
  fc.assert(check, { seed: 1, numRuns: 40 });
});

test('a late debugger sees the variables that were made before it', () => {
  const ai = new AiSystem();
  const { variables } = ai.add(1, kind);
  variables.set('gold', 3, 'int');
  variables.set('mood', 'calm');
  const history = record(ai);
  ai.step(1);
  variables.set('gold', 4);
  expect([0, 1].map((tick) => history.valueAt(1, 'gold', tick))).toEqual([3, 4]);
  expect(history.valueAt(1, 'mood', 1)).toBe('calm');
});

test('an observer that makes a variable keeps no later one from being told', () => {
  const variables = new Variables();
  const told: unknown[] = [];
  variables.set('gold', 1);
  variables.addObserver('gold', () => variables.set('rich', true));
  variables.addObserver('gold', () => told.push(variables.get('gold')));
  variables.set('gold', 2);
  expect([told, Object.fromEntries(variables)]).toEqual([[2], { gold: 2, rich: true }]);
});

test('nor does one that starts a debugger, which then records the variable', () => {
  const ai = new AiSystem();
  const { variables } = ai.add(1, kind);
  const told: unknown[] = [];
  let history: ReturnType<typeof record> | undefined;
  variables.set('gold', 1);
  variables.addObserver('gold', () => (history ??= record(ai)));
  variables.addObserver('gold', () => told.push(variables.get('gold')));
  variables.set('gold', 2);
  ai.step(1);
  variables.set('gold', 3);
  expect([told, history!.valueAt(1, 'gold', 1)]).toEqual([[2, 3], 3]);
});

test('a game may make up any number of names', () => {
  const scopes = Array.from({ length: 1500 }, () => new Variables());
  scopes.forEach((scope, at) => ['own', `seen ${at}`].forEach((name) => scope.set(name, at)));
  expect(scopes.map((scope) => [...scope])).toEqual(
    scopes.map((_scope, at) => [
      ['own', at],
      [`seen ${at}`, at],
    ]),
  );
});

test('a walk and a reset reach the variables that are made on the way', () => {
  const variables = new Variables();
  const seen: string[] = [];
  variables.set('first', 1);
  for (const [name] of variables) variables.set(seen.push(name) === 1 ? 'second' : name, 2);
  expect(seen).toEqual(['first', 'second']);
  variables.addObserver('first', () => variables.set('third', 3));
  variables.reset();
  expect([...variables]).toEqual([]);
});

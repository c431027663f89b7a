import { beforeEach, expect, test } from 'vitest';
import { AiError, AiSystem, SensorSet, type AiOptions, type Kind } from 'boardsight';
import { alert, layout } from '../support/guard-layout.ts';
import { logging, raise } from '../support/kinds.ts';

let log: string[];
let errors: AiError[];

beforeEach(() => {
  log = [];
  errors = [];
});

function pair(
  parts: Partial<Kind>,
  options: AiOptions = { onError: (error) => errors.push(error) },
) {
  const ai = new AiSystem(options);
  const kind = { name: 'guard', layout, brain: logging(log), ...parts };
  ai.add(1, kind, { name: 'Ilse' });
  ai.add(2, kind);
  return ai;
}

const failingForIlse = () =>
  logging(log, ({ entity }) => (entity === 1 ? raise('oops') : 'running'));

test('an action that throws stops as failed, the others step, and then step throws', () => {
  const ai = pair({ brain: failingForIlse() }, {});
  expect(() => ai.step(1)).toThrow('Action "patrol" of "Ilse" (entity 1) threw: oops');
  expect(log.join()).toBe('start 1,tick 1,failed 1,start 2,tick 2');
});

test('onError takes the error instead, with its agent and its cause', () => {
  const ai = pair({ brain: failingForIlse() });
  expect(ai.step(1)).toBe(true);
  expect(errors).toEqual([expect.any(AiError)]);
  expect(errors[0].agent).toBe(ai.agentOf(1));
  expect(errors[0].cause).toEqual(new Error('oops'));
});

test("a sensor that throws fails its agent's action and ends its turn", () => {
  const sensors = new SensorSet().add(alert, ({ entity, ai }) =>
    entity * ai.tick === 2 && entity === 1 ? raise('blind') : 1,
  );
  const ai = pair({ sensors });
  ai.step(1);
  ai.step(1);
  expect(log.slice(4)).toEqual(['failed 1', 'tick 2']);
  expect(errors.map(String)).toEqual(['AiError: Sensor "alert" of "Ilse" (entity 1) threw: blind']);
});

test("a sensor's error is not given as the reason of a later failure", () => {
  const ai = pair({ sensors: new SensorSet().add(alert, () => raise('blind')) });
  ai.step(1);
  expect(ai.agentOf(1)?.failure).toBe('');
});

test('a global sensor that throws is reported once, and agents go on with the old value', () => {
  const sensors = new SensorSet().addGlobal(alert, ({ tick }) => (tick === 2 ? raise('dark') : 1));
  const ai = pair({ sensors });
  ai.step(1);
  ai.step(1);
  expect([log.slice(4), ai.boardOf(2)?.get(alert)]).toEqual([['tick 1', 'tick 2'], 1]);
  expect(errors.map(String)).toEqual(['AiError: Global sensor "alert" threw: dark']);
});

test('a stop that throws does not keep its agent from being removed', () => {
  const ai = pair({ brain: { ...logging(log), stop: () => raise('stuck') } }, {});
  ai.step(1);
  expect(() => ai.remove(1)).toThrow(/stop of action "patrol" of "Ilse".*stuck/);
  expect([ai.size, ai.step(1)]).toEqual([1, true]);
});

test('several errors are thrown together', () => {
  const ai = pair({ brain: logging(log, () => raise('oops')) }, {});
  const both = { name: 'AggregateError', errors: [expect.any(AiError), expect.any(AiError)] };
  expect(() => ai.step(1)).toThrow(expect.objectContaining(both));
});

test('an onError that throws still gets every error', () => {
  const onError = (error: AiError) => errors.push(error) && raise('again');
  const ai = pair({ brain: logging(log, () => raise('oops')) }, { onError });
  expect(() => ai.step(1)).toThrow('again');
  expect(errors).toHaveLength(2);
});

test('an error is reported even if the world cannot name its agent', () => {
  const world = { nameOf: () => raise('gone') };
  const ai = pair(
    { brain: logging(log, ({ entity }) => (entity === 2 ? raise('oops') : 'running')) },
    { world },
  );
  expect(() => ai.step(1)).toThrow('an agent of the kind "guard" (entity 2) threw: oops');
});

import { beforeEach, expect, test } from 'vitest';
import { ActionRun, AiSystem, type Action, type AnyAction, type Status } from 'boardsight';
import { layout } from '../support/guard-layout.ts';
import { logging, raise } from '../support/kinds.ts';

let ai: AiSystem;
let log: string[];
const add = (entity: number, brain?: AnyAction) => ai.add(entity, { name: 'guard', layout, brain });
const steps = (count: number) => Array.from({ length: count }, () => ai.step(1));

beforeEach(() => {
  ai = new AiSystem();
  log = [];
});

test('a brain that ends is stopped with its outcome, and starts again on its next turn', () => {
  const statuses: Status[] = ['running', 'succeeded', 'failed'];
  add(
    1,
    logging(log, () => statuses.shift()!),
  );
  steps(3);
  expect(log.join()).toBe('start 1,tick 1,tick 1,succeeded 1,start 1,tick 1,failed 1');
});

test('each agent has its own bytes of state, zeroed before each start', () => {
  const count: Action = {
    name: 'count',
    stateSize: 9,
    tick({ entity }, state) {
      state.setUint8(8, state.getUint8(8) + entity);
      log.push(`${state.getUint8(8)}/${state.byteLength}`);
      return ai.tick === 2 ? 'succeeded' : 'running';
    },
  };
  add(1, count);
  add(10, count);
  steps(3);
  expect(log).toEqual(['1/9', '10/9', '2/9', '20/9', '1/9', '10/9']);
});

test('createState makes the state before each start, and is offered the previous one', () => {
  const walk: Action<{ starts: number }> = {
    name: 'walk',
    createState: (_agent, previous) => ({ starts: (previous?.starts ?? 0) + 1 }),
    tick: () => 'succeeded',
    stop: (_agent, state) => void log.push(`${state.starts}`),
  };
  add(1, walk);
  add(2, walk);
  steps(2);
  expect(log).toEqual(['1', '1', '2', '2']);
});

test('an action that is written as a class keeps its this', () => {
  class Greet implements Action {
    readonly name = 'greet';
    readonly #word = 'hello';
    tick(): Status {
      log.push(this.#word);
      return 'running';
    }
  }
  add(1, new Greet());
  steps(1);
  expect(log).toEqual(['hello']);
});

test('abort stops a running brain once, and an idle one not at all', () => {
  const agent = add(1, logging(log));
  agent.abort();
  steps(1);
  agent.abort();
  agent.abort();
  steps(1);
  expect(log.join()).toBe('start 1,tick 1,aborted 1,start 1,tick 1');
});

test('a start that throws gets its stop, and a createState that throws gets neither', () => {
  add(1, { ...logging(log), start: () => raise('no start') });
  add(2, { ...logging(log), createState: () => raise('no state') });
  expect(() => ai.step(1)).toThrow('no start (and 1 more)');
  expect(log).toEqual(['failed 1']);
});

test.each([undefined, 'done', Promise.resolve('running')])(
  'a tick that returns %o fails',
  (status) => {
    add(
      1,
      logging(log, () => status as never),
    );
    expect(() => ai.step(1)).toThrow(/Action "patrol".*Return 'running', 'succeeded' or 'failed'/);
    expect(log.at(-1)).toBe('failed 1');
  },
);

test('an inner action that its parent forgot is still stopped', () => {
  const agent = add(1, {
    name: 'parent',
    tick: (self, _state, delta) => new ActionRun(self, logging(log)).tick(delta),
  });
  steps(1);
  expect(agent.doing).toBe('patrol');
  agent.abort();
  expect([log.at(-1), agent.doing]).toEqual(['aborted 1', undefined]);
});

test('a run that aborts itself finishes its tick first', () => {
  const run: ActionRun = new ActionRun(
    add(1),
    logging(log, () => (run.abort(), log.push('after'), 'running')),
  );
  run.tick(1);
  expect(log).toEqual(['start 1', 'tick 1', 'after', 'aborted 1']);
});

test('a run that the game drives may remove its agent from tick or from stop', () => {
  const leaving = logging(log, () => (ai.remove(1), log.push('after'), 'running'));
  new ActionRun(add(1), leaving).tick(1);
  expect(log).toEqual(['start 1', 'tick 1', 'after', 'aborted 1']);

  const run = new ActionRun(add(2), { ...logging(log), stop: () => void ai.remove(2) });
  run.tick(1);
  run.abort();
  expect(ai.size).toBe(0);
});

test('a run that the game drives throws its errors at once', () => {
  const run = new ActionRun(
    add(1),
    logging(log, () => raise('oops')),
  );
  expect(() => run.tick(1)).toThrow(/Action "patrol".*oops/);
  expect(ai.step(1)).toBe(true);
});

test('a bad action is refused before any agent gets it', () => {
  expect(() => add(1, { name: 'idle' } as never)).toThrow('an action with a name and a tick');
  expect(() => add(1, { ...logging(log), stateSize: 1.5 })).toThrow('stateSize of "patrol"');
  expect(ai.size).toBe(0);
});

import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { AiSystem, SensorSet, type Action, type Agent, type Kind } from 'boardsight';
import { alert, arrows, layout, night } from '../support/guard-layout.ts';
import { logging, raise } from '../support/kinds.ts';

let ai: AiSystem;
let log: string[];

beforeEach(() => {
  ai = new AiSystem();
  log = [];
});

/** A logging kind whose entity 1 also does something on its turn. */
function meddling(meddle: (agent: Agent) => unknown = () => {}): Kind {
  const brain = logging(log, (agent) => {
    if (agent.entity === 1) meddle(agent);
    return 'running';
  });
  return { name: 'guard', layout, brain };
}

test('an agent that removes itself keeps its board until the step ends', () => {
  const kind = meddling(({ board }) => ai.remove(1) && board.setFloat(alert, 1));
  const [first] = [ai.add(1, kind), ai.add(2, kind)];
  ai.step(1);
  expect(log.join()).toBe('start 1,tick 1,start 2,tick 2,aborted 1');
  expect([first.removed, ai.size]).toEqual([true, 1]);
});

test('an agent that is removed before its turn does not get it, nor does its replacement', () => {
  const kind: Kind = meddling(
    () => ai.tick === 1 && ai.remove(2) && ai.add(2, kind, { name: 'new' }),
  );
  ai.add(1, kind);
  ai.add(2, kind);
  ai.step(1);
  ai.step(1);
  expect(log.join()).toBe('start 1,tick 1,tick 1,start 2,tick 2');
  expect(ai.agentOf(2)?.name).toBe('new');
});

test('an abort from inside a step waits for its end', () => {
  const kind = meddling((agent) => agent.abort());
  ai.add(1, kind);
  ai.add(2, kind);
  ai.step(1);
  expect(log.join()).toBe('start 1,tick 1,start 2,tick 2,aborted 1');
});

test.each(['remove', 'abort'])('%s from an observer waits until the others were told', (verb) => {
  const agent = ai.add(1, meddling());
  ai.step(1);
  agent.board.addObserver(alert, () => (verb === 'remove' ? ai.remove(1) : agent.abort()));
  agent.board.addObserver(alert, (board) => log.push(`saw ${board.get(alert)}`));
  agent.board.setFloat(alert, 1);
  expect(log.slice(2)).toEqual(['saw 1', 'aborted 1']);
});

test('a reset ends quietly if an observer removes the agent on the way', () => {
  const { board } = ai.add(1, meddling());
  board.setBool(night, true);
  board.addObserver(night, () => ai.remove(1));
  board.reset();
  expect(ai.size).toBe(0);
});

test("the stop of a removed agent's action can still use its board", () => {
  const stop = ({ board }: Agent) => void log.push(`${board.setFloat(alert, 1)}`);
  ai.add(1, { name: 'guard', layout, brain: { ...logging([]), stop } });
  ai.step(1);
  ai.remove(1);
  expect(log).toEqual(['true']);
});

test('each start gets exactly one stop, whatever is done from wherever', () => {
  const verbs = [
    'add',
    'add',
    'remove',
    'abort',
    'reload',
    'write',
    'throw',
    'rest',
    'rest',
  ] as const;
  const deed = fc.tuple(fc.constantFrom(...verbs), fc.nat(4));

  const check = fc.property(fc.array(deed, { maxLength: 200, size: 'max' }), (deeds) => {
    const errors: string[] = [];
    const calls = new Map<Agent, string>();
    ai = new AiSystem({ onError: (error) => errors.push(error.message) });

    function meddle(mayThrow = true): undefined {
      const [verb, entity] = deeds.pop() ?? ['rest', 0];
      const agent = ai.agentOf(entity);
      if (verb === 'add' && agent === undefined) add(entity);
      if (verb === 'remove') ai.remove(entity);
      if (verb === 'abort') agent?.abort();
      if (verb === 'reload') ai.reload(newKind());
      if (verb === 'write') agent?.board.setInt(arrows, deeds.length);
      if (verb === 'throw' && mayThrow) raise('on purpose');
    }
    const call = (letter: string) => (agent: Agent) => {
      calls.set(agent, (calls.get(agent) ?? '') + letter);
      meddle();
      return deeds.length % 5 === 1 ? 'succeeded' : 'running';
    };
    const brain: Action = { name: 'meddle', start: call('('), tick: call('.'), stop: call(')') };
    const newKind = (): Kind => {
      const sensors = new SensorSet().addGlobal(night, () => meddle()).add(alert, () => meddle());
      return { name: 'guard', layout, sensors, brain };
    };
    const add = (entity: number) =>
      ai.add(entity, newKind()).board.addObserver(arrows, () => meddle(false));

    while (deeds.length > 0) {
      meddle(false);
      ai.step(1);
    }
    for (const { entity } of ai.agents) ai.remove(entity);

    expect([...calls.values()].filter((letters) => !/^(\(\.*\))*$/.test(letters))).toEqual([]);
    expect(errors.filter((message) => !message.endsWith('on purpose'))).toEqual([]);
    ai.step(1);
    expect([ai.size, ai.lastSchedule.population]).toEqual([0, 0]);
  });
  fc.assert(check, { seed: 1, numRuns: 300 });
});

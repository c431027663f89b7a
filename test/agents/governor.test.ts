import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AiSystem, everyone, roundRobin, type Agent, type Governor } from 'boardsight';
import { kindThat } from '../support/kinds.ts';

/** Who thought on each of some ticks. */
function turnsOf(governor: Governor | undefined, population: number, ticks: number) {
  const ai = new AiSystem({ governor });
  const turns = Array.from({ length: ticks }, () => '');
  const kind = kindThat(({ entity }) => (turns[ai.tick - 1] += entity));
  for (let entity = 0; entity < population; entity++) ai.add(entity, kind);
  while (ai.tick < ticks) ai.step(1);
  return { turns, ...ai.lastSchedule };
}

test.each([undefined, everyone(), roundRobin({ budget: 99 })])(
  'everyone thinks once a step (%#)',
  (governor) => {
    const schedule = { population: 3, thought: 3, overBudget: 0, longestWait: 1 };
    expect(turnsOf(governor, 3, 2)).toEqual({ turns: ['012', '012'], ...schedule });
  },
);

test('round robin spends its budget on those that have waited longest', () => {
  const schedule = { population: 5, thought: 2, overBudget: 0, longestWait: 3 };
  const turns = ['01', '23', '40', '12'];
  expect(turnsOf(roundRobin({ budget: 2 }), 5, 4)).toEqual({ turns, ...schedule });
});

test('maxInterval outranks the budget, and the excess is spread evenly', () => {
  const schedule = { population: 6, thought: 3, overBudget: 2, longestWait: 2 };
  const turns = ['012', '345', '012'];
  expect(turnsOf(roundRobin({ budget: 1, maxInterval: 2 }), 6, 3)).toEqual({ turns, ...schedule });
});

test('an empty system steps', () => {
  expect(turnsOf(roundRobin({ budget: 2 }), 0, 2)).toMatchObject({ thought: 0, longestWait: 0 });
});

test.each([{ budget: 0 }, { budget: 1.5 }, { budget: '2' }, {}, { budget: 1, maxInterval: 0 }])(
  'roundRobin refuses %o',
  (options) => {
    expect(() => roundRobin(options as never)).toThrow('is a whole number from 1 up');
  },
);

test('something that is no governor is refused before time moves', () => {
  expect(() => new AiSystem({ governor: everyone as never })).toThrow('A governor is what');
  const ai = new AiSystem();
  ai.governor = { budget: 3 } as never;
  expect(() => ai.step(1)).toThrow('A governor is what');
  expect(ai.tick).toBe(0);
});

test('nobody is starved while agents come and go, and delta is the time since the last turn', () => {
  const churn = fc.record({
    arrivals: fc.nat(6),
    leavers: fc.array(fc.nat(), { maxLength: 5 }),
    duringStep: fc.boolean(),
    eighths: fc.nat(8),
  });
  const options = fc.record({
    budget: fc.integer({ min: 1, max: 5 }),
    maxInterval: fc.constantFrom(1, 2, 3, 8, Infinity),
  });
  const ticks = fc.array(churn, { maxLength: 60, size: 'max' });

  const check = fc.property(options, ticks, ({ budget, maxInterval }, changes) => {
    const ai = new AiSystem({ governor: roundRobin({ budget, maxInterval }) });
    const last = new Map<Agent, { time: number; dueBy: number }>();
    const thinkers: Agent[] = [];
    let pending: (() => void) | undefined;
    let nextEntity = 0;
    let most = 0;

    // Only those already there can be ahead of an agent, so later arrivals must not delay it.
    const joinQueue = (agent: Agent) => {
      most = Math.max(most, ai.size);
      const dueBy = ai.tick + Math.min(maxInterval, Math.ceil(most / budget));
      last.set(agent, { time: ai.time, dueBy });
    };
    const kind = kindThat((agent, delta) => {
      expect(delta).toBe(ai.time - last.get(agent)!.time);
      thinkers.push(agent);
      joinQueue(agent);
      pending?.();
    });

    for (const { arrivals, leavers, duringStep, eighths } of changes) {
      pending = () => {
        pending = undefined;
        const present = [...ai.agents];
        for (const pick of leavers) ai.remove(present[pick % present.length]?.entity);
        const added = Array.from({ length: arrivals }, () => ai.add(nextEntity++, kind));
        added.forEach(joinQueue);
      };
      if (!duringStep) pending();
      thinkers.length = 0;
      ai.step(eighths / 8);

      expect([...ai.agents].filter((agent) => last.get(agent)!.dueBy <= ai.tick)).toHaveLength(0);
      expect(new Set(thinkers).size).toBe(thinkers.length);
      expect(ai.lastSchedule.thought).toBe(thinkers.length);
      expect(ai.lastSchedule.overBudget).toBe(Math.max(0, thinkers.length - budget));
      expect(thinkers.length).toBeLessThanOrEqual(Math.max(budget, Math.ceil(most / maxInterval)));
    }
  });
  fc.assert(check, { seed: 1, numRuns: 200 });
});

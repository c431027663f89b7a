import { atLeast, everyone, goap, roundRobin } from 'boardsight';
import { afterEach, expect, test, vi } from 'vitest';
import { Search } from '../../../runtime/planners/goap/search.ts';
import { layout, village } from '../village-board.ts';
import { smithy } from './smithy.ts';

const { ore, swords, night } = layout.keys;

afterEach(() => vi.restoreAllMocks());

test.each([
  ['everyone', everyone(), 3],
  ['a round robin', roundRobin({ budget: 10 }), 3],
  ['everyone', everyone(), 1],
])(
  'under %s, searches are bounded and nobody waits more than one round of them (%#)',
  (_, governor, searchesPerStep) => {
    const searches = vi.spyOn(Search.prototype, 'run');
    const { armed, rested, act } = smithy();
    // The first goal has no plan, and the step never meets the second, so all ask again and again.
    const servedAt = Array<number>(40).fill(0);
    const action = act('try', ({ ai, entity }) => {
      servedAt[entity] = ai.tick;
      return 'succeeded';
    });
    // Two searches for each agent, and then a turn to start the step and one to ask again.
    const longestWait = Math.ceil(80 / searchesPerStep) + 2 * Math.ceil(40 / governor.count(0, 40));
    const steps = [{ action, raises: [swords], cost: () => 1 + searches.mock.calls.length }];
    const brain = goap('smith', { goals: [armed, rested], steps, searchesPerStep });
    const { ai, agents, run } = village(brain, { count: 40, governor });
    for (let step = 0; step < 400; step++) {
      const before = searches.mock.calls.length;
      for (const { board } of agents) board.setBool(night, true);
      run();
      expect(searches.mock.calls.length - before).toBeLessThanOrEqual(searchesPerStep);
      expect(ai.tick - Math.min(...servedAt)).toBeLessThanOrEqual(longestWait);
    }
  },
);

test('a plan that waited for its agent does not start once its need is gone', () => {
  const { armed, forge, starts } = smithy();
  const brain = goap('smith', { goals: [armed], steps: [forge], searchesPerStep: 1 });
  const { agents, run } = village(brain, { count: 2 });
  for (const { board } of agents) board.setInt(ore, 1);
  run();
  agents[1].held = true;
  run();
  agents[1].board.setInt(ore, 0);
  agents[1].held = false;
  run(3);
  expect(starts()).toEqual(['forge']);
});

test('agents that leave the queue use up none of the ration', () => {
  const { armed, act } = smithy();
  const steps = [{ action: act('buy'), raises: [swords] }];
  const { ai, agents, run } = village(
    goap('smith', { goals: [armed], steps, searchesPerStep: 1 }),
    { count: 5 },
  );
  run();
  for (const entity of [1, 2, 3]) ai.remove(entity);
  run();
  expect(agents[4].doing).toBe('buy');
});

test('a question is not searched again while nothing in it has changed', () => {
  const searches = vi.spyOn(Search.prototype, 'run');
  const { armed, forge, mine } = smithy();
  village(goap('stuck', { goals: [armed], steps: [forge] })).run(50);
  expect(searches).toHaveBeenCalledTimes(1);
  const goals = [{ name: 'rich', priority: 1, wants: [atLeast(ore, 100)] }];
  village(goap('busy', { goals, steps: [mine] })).run(50);
  expect(searches).toHaveBeenCalledTimes(2);
});

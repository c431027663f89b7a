import {
  ActionRun,
  atLeast,
  behaviorTree,
  defineLayout,
  goap,
  isSet,
  selector,
  SensorSet,
  sequence,
  utilitySet,
  when,
  type Action,
  type AnyAction,
  type Key,
} from 'boardsight';
import { record } from 'boardsight/debug';
import { describe, expect, test, vi } from 'vitest';
import { survivors, weakly } from '../support/collected.ts';
import { raise } from '../support/kinds.ts';
import { adding } from './goap/smithy.ts';
import { detailsAt, diary, layout, SCHEMA, village } from './village-board.ts';

// What utility sets and GOAP planners have in common.

const { swords, ore, oreAt, hunger, fear } = layout.keys;

/** Each runs an action that adds a sword, and then ends. */
type Wrap = (action: AnyAction, key?: Key<'int'>) => AnyAction;
const inSet: Wrap = (action, input = swords) => {
  return utilitySet('set', [{ action, considerations: [{ input, fallback: 0, curve: () => 1 }] }]);
};
const inGoap: Wrap = (action, key = swords) => {
  const goals = [{ name: 'armed', priority: 1, wants: [atLeast(key, 1)] }];
  return goap('goap', { goals, steps: [{ action, raises: [key] }] });
};
const inTree: Wrap = (action) => behaviorTree('tree', sequence(action));

describe.each([
  ['a utility set', inSet],
  ['GOAP', inGoap],
])('%s', (_, wrap) => {
  test.each([inSet, inGoap, inTree])('nests both ways, and passes an abort down (%#)', (other) => {
    for (const nest of [
      (one: AnyAction) => wrap(other(one)),
      (one: AnyAction) => other(wrap(one)),
    ]) {
      const { act, log } = diary();
      let isDone = false;
      const forge = act('forge', (agent) => (isDone ? adding([swords, 1])(agent) : 'running'));
      const { agent, errors, run } = village(
        behaviorTree('day', sequence(nest(forge), act('rest'))),
      );
      run(2);
      agent.abort();
      expect(agent.doing).toBeUndefined();
      run();
      isDone = true;
      run(4);
      expect(log).toEqual(['forge', 'forge aborted', 'forge', 'forge succeeded', 'rest']);
      expect(errors).toEqual([]);
    }
  });

  test('stops its action once when that removes the agent in mid-turn', () => {
    const { act, log } = diary();
    const quit = act('quit', ({ ai, entity }) => (ai.remove(entity), 'running'));
    const { ai, errors, run } = village(wrap(quit));
    record(ai);
    run(2);
    expect([log, errors, ai.size]).toEqual([['quit', 'quit aborted'], [], 0]);
  });

  test('reports an action that throws once, under its own name', () => {
    const { act, log } = diary();
    const { errors, run } = village(wrap(act('forge', () => raise('cold'))));
    run();
    expect(log).toEqual(['forge', 'forge failed']);
    expect(errors.map(({ message }) => message)).toEqual([expect.stringMatching(/"forge".*cold/)]);
  });

  test('can run twice at once on one agent', () => {
    const { act, log } = diary();
    const planner = wrap(act('forge'));
    const { ai, agent, run } = village(planner);
    const history = record(ai);
    const second = new ActionRun(agent, planner);
    run();
    second.tick(0);
    expect(detailsAt(history).map(({ subject }) => subject)).toEqual([0, 1]);
    second.abort();
    run();
    expect([log, agent.doing]).toEqual([['forge', 'forge', 'forge aborted'], 'forge']);
  });

  test('shows its decision to a debugger that comes late, and after a reload', () => {
    const { ai, kind, run } = village(wrap(diary().act('forge')));
    run(3);
    const history = record(ai);
    expect(detailsAt(history)).toHaveLength(1);
    for (const next of [kind, { ...kind, brain: wrap(diary().act('hammer')) }]) {
      ai.reload(next);
      run();
      expect(detailsAt(history)).toHaveLength(1);
    }
    expect(detailsAt(history)[0].definition).toContain('hammer');
  });

  test('leaves nothing of itself behind a hot reload', async () => {
    const { ai, run } = village(diary().act('idle'), { count: 3 });
    const history = record(ai);
    const load = () => {
      const next = defineLayout(SCHEMA);
      const action = diary().act('forge');
      const brain = wrap(action, next.keys.swords);
      const kind = { name: 'villager', layout: next, brain };
      ai.reload(kind);
      run(2);
      return { action, brain, kind, next };
    };
    const old = weakly(load);
    load();
    expect(await survivors(old)).toEqual([]);
    const moment = history.latest()!;
    expect(moment.stateOf(moment.agents[0], swords.index).observers).toHaveLength(1);
  });
});

test('a target is searched once a turn, though all three planners use it', () => {
  const find = vi.fn(() => ({ position: { x: 1, y: 2 } }));
  const planner = goap('smith', {
    goals: [{ name: 'ore', priority: 1, wants: [atLeast(ore, 1)] }],
    steps: [{ action: diary().act('dig'), raises: [ore], target: oreAt }],
  });
  const set = utilitySet('set', [{ action: planner, considerations: [{ input: isSet(oreAt) }] }]);
  const sensors = new SensorSet().addTarget({ position: oreAt }, find);
  const { agent, run } = village(behaviorTree('tree', when(isSet(oreAt), set)), { sensors });
  run(5);
  expect([agent.doing, find.mock.calls.length]).toEqual(['dig', 5]);
});

test('agents do and keep the same with a debugger, with a late one and with none', () => {
  const play = (recordAt: number) => {
    const { act, log } = diary();
    const work = (name: string) =>
      act(name, (agent) => (agent.random() < 0.2 ? 'failed' : 'running'));
    const sensors = new SensorSet()
      .add(hunger, (agent) => agent.random())
      .add(fear, (agent) => agent.random())
      .add(swords, (agent) => +(agent.random() < 0.3));
    const options = [
      { action: inGoap(work('forge')), considerations: [{ input: hunger }] },
      { action: work('flee'), cooldown: 0.3, considerations: [{ input: fear }] },
    ];
    const { ai, run } = village(utilitySet('set', options, { pick: 'weighted' }), {
      sensors,
      count: 3,
    });
    run(recordAt);
    const history = record(ai);
    run(100 - recordAt);
    return {
      log,
      details: detailsAt(history).toSorted((a, b) => a.schema.localeCompare(b.schema)),
    };
  };
  const always = play(0);
  expect(always.log.length).toBeGreaterThan(50);
  expect(play(37)).toEqual(always);
  expect(play(100)).toEqual(always);
});

test.each(['utility set', 'tree'])(
  'a %s gives each action back its own earlier state',
  (planner) => {
    const given: unknown[] = [];
    const keeping = (name: string): Action<{ name: string }> => ({
      name,
      createState(_agent, previous) {
        given.push(`${name} got ${previous?.name}`);
        return previous ?? { name };
      },
      tick: () => 'running',
    });
    const [flee, rest] = [keeping('flee'), keeping('rest')];
    const { agent, run } = village(
      planner === 'tree'
        ? behaviorTree('tree', selector(when(isSet(fear), flee), rest))
        : utilitySet('set', [
            { action: flee, considerations: [{ input: fear }] },
            { action: rest, weight: 0.1 },
          ]),
    );
    for (let round = 0; round < 2; round++) {
      run(5);
      agent.board.setFloat(fear, 1);
      run(5);
      agent.board.clear(fear);
    }
    expect(given).toEqual([
      'rest got undefined',
      'flee got undefined',
      'rest got rest',
      'flee got flee',
    ]);
  },
);

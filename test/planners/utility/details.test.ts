import { SensorSet, SharedBlackboard, stepCurve, utilitySet } from 'boardsight';
import { openRecording, record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import type { UtilityDefinition } from '../../../runtime/planners/utility-details.ts';
import { chainOf, detailsAt, diary, eventsOf, layout, village } from '../village-board.ts';

const { hunger, fear, night } = layout.keys;

function scene() {
  const { act } = diary();
  const felt = { hunger: 0.5, fear: 0 };
  const sensors = new SensorSet()
    .add(fear, () => felt.fear, { name: 'wolves' })
    .add(hunger, () => felt.hunger);
  const brain = utilitySet('villager', [
    { action: act('eat'), considerations: [{ input: hunger }] },
    { action: act('flee'), weight: 2, considerations: [{ input: fear, curve: stepCurve() }] },
  ]);
  return { ...village(brain, { sensors }), felt };
}

test('the chain runs from the sensor through the decision to the abort and the new action', () => {
  const { ai, felt, run } = scene();
  const history = record(ai);
  run(3);
  felt.fear = 1;
  felt.hunger = 0.45;
  run(3);
  const why = history.why(0);
  const causes = ['sensor wolves', 'write', 'observer-told', 'detail'];
  expect(chainOf(why)).toEqual([...causes, 'action-started flee']);
  expect(chainOf(why!.replaced)).toEqual([...causes, 'action-ended eat']);
});

test("the chain leads to the writer of a shared board's key, which has one observer in all", () => {
  const town = new SharedBlackboard(layout, 'town');
  const { act } = diary();
  const brain = utilitySet('villager', [
    { action: act('work'), weight: 0.5 },
    { action: act('sleep'), considerations: [{ input: { key: night, shared: town } }] },
  ]);
  const { ai, run } = village(brain, { count: 5 });
  ai.share(town);
  const history = record(ai);
  run();
  ai.writingAs('dusk', () => town.write((board) => board.setBool(night, true)));
  run(2);
  expect(chainOf(history.why(4)).slice(0, 2)).toEqual(['game dusk', 'write']);
  const moment = history.latest()!;
  expect(moment.stateOf(moment.shared[0], night.index).observers).toEqual(['decision input']);
});

test('a saved table says which factor and key vetoed an option', async () => {
  const { ai, run } = scene();
  const history = record(ai);
  run(2);
  const [{ definition, fields }] = detailsAt(await openRecording(await history.save()));
  const [factor] = (JSON.parse(definition!) as UtilityDefinition).options[1].factors;
  expect(factor).toMatchObject({ key: 'fear', curve: 'step at 0.5', index: 1 });
  expect(fields).toMatchObject({ chosen: 0, score0: 0.5, score1: 0, input1: 0, factor1: 0 });
});

test.each([0, 3, 30, 60])(
  'a debugger that comes %i steps after a choice sees its cause',
  (wait) => {
    const { ai, agent, board, run } = village(
      utilitySet('villager', [
        { action: diary().act('eat'), considerations: [{ input: hunger }] },
        { action: diary().act('flee'), considerations: [{ input: fear }] },
      ]),
    );
    board.set(hunger, 0.5);
    board.set(fear, 0.1);
    run(2);
    board.set(fear, 0.9);
    // Each decision is a start, so even the running option is the same in all, and none is news.
    for (let step = 0; step <= wait; step++) {
      agent.abort();
      run();
    }
    expect(detailsAt(record(ai))[0].fields).toMatchObject({ chosen: 1, cause: 1 });
  },
);

test('a table holds the score of an option that was far from winning', () => {
  const { act } = diary();
  const considerations = [{ input: fear }, { input: fear }, { input: fear }];
  const options = [{ action: act('eat') }, { action: act('flee'), considerations }];
  const { ai, board, run } = village(utilitySet('villager', options));
  const history = record(ai);
  board.set(fear, 0.5);
  run();
  board.set(fear, 0.25);
  run(15);
  expect(detailsAt(history)[0].fields).toMatchObject({ committed: 0, score1: 0.25 });
});

test('a table is written once a second while numbers drift, and never while they rest', () => {
  const { ai, felt, run } = scene();
  const history = record(ai);
  const count = () => eventsOf(history).filter(({ type }) => type === 'detail').length;
  for (let step = 0; step < 50; step++) {
    felt.hunger += 0.001;
    run();
  }
  expect(count()).toBe(5);
  run(10);
  expect(detailsAt(history)[0].fields.input0).toBe(felt.hunger);
  const before = count();
  run(50);
  expect(count()).toBe(before);
});

test('a veto is recorded at once, also when the choice stays', () => {
  const { ai, felt, run } = scene();
  const history = record(ai);
  felt.fear = 1;
  run();
  felt.hunger = 0;
  run(2);
  expect(detailsAt(history)[0].fields).toMatchObject({ chosen: 1, factor0: 0, committed: 1 });
});

test('a veto is recorded at once, also when it begins as a cooldown ends', () => {
  const { act } = diary();
  for (let others = 1; others < 8; others++) {
    const considerations = Array.from({ length: others }, () => ({ input: fear }));
    const options = [
      { action: act('eat'), cooldown: 0.25, considerations: [{ input: hunger }] },
      { action: act('flee'), considerations },
    ];
    const { ai, board, run } = village(utilitySet('villager', options, { interval: 0 }));
    const history = record(ai);
    board.set(hunger, 1);
    board.set(fear, 0.1);
    run();
    board.set(hunger, 0.1);
    board.set(fear, 1);
    run(3);
    board.set(hunger, 0);
    run();
    expect(detailsAt(history)[0].fields).toMatchObject({ factor0: 0, readyAt0: 0 });
  }
});

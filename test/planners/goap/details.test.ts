import { atLeast, goap, SensorSet, type GoapOptions } from 'boardsight';
import { openRecording, record } from 'boardsight/debug';
import { expect, test } from 'vitest';
import type { GoapDefinition } from '../../../runtime/planners/goap-details.ts';
import { chainOf, detailsAt, eventsOf, layout, village } from '../village-board.ts';
import { smithy } from './smithy.ts';

const { ore, swords, night, oreAt } = layout.keys;

test('the chain runs from the sensor through the plan to the abort and the new step', () => {
  const { armed, rested, sleep, act } = smithy();
  const sensors = new SensorSet().add(night, ({ ai }) => ai.tick > 3, { name: 'dusk' });
  const steps = [{ action: act('buy'), raises: [swords] }, sleep];
  const { ai, run } = village(goap('smith', { goals: [armed, rested], steps }), { sensors });
  const history = record(ai);
  run(6);
  const why = history.why(0);
  const causes = ['sensor dusk', 'write', 'observer-told', 'detail'];
  expect(chainOf(why)).toEqual([...causes, 'action-started sleep']);
  expect(chainOf(why!.replaced)).toEqual([...causes, 'action-ended buy']);
  expect(detailsAt(history)[0].fields).toMatchObject({
    verdict0: 'planned',
    verdict1: 'outranked',
  });
});

test('a step is traced to the step that met its need', () => {
  const { armed, mine, forge, act } = smithy();
  const steps = [mine, { ...forge, action: act('forge') }];
  const { ai, run } = village(goap('smith', { goals: [armed], steps }));
  const history = record(ai);
  run(50);
  const chain = ['action-started mine', 'write', 'observer-told', 'detail', 'action-started forge'];
  expect(chainOf(history.why(0)).slice(-5)).toEqual(chain);
  expect(eventsOf(history).filter(({ type }) => type === 'detail')).toHaveLength(3);
});

test('a saved recording has the plan and its unmet needs', async () => {
  const { armed, mine, forge, act } = smithy();
  const steps = [forge, { ...mine, action: act('mine') }];
  const { ai, run } = village(goap('smith', { goals: [armed], steps }));
  const history = record(ai);
  run(3);
  const [{ definition, fields }] = detailsAt(await openRecording(await history.save()));
  const { conditions, steps: told } = JSON.parse(definition!) as GoapDefinition;
  expect(fields).toMatchObject({ goal: 0, length: 2, cost: 3, plan0: 1, plan1: 0, plan2: -1 });
  const unmet = told[0].needs.filter((need) => fields[`holds${need}`] === 0);
  expect(unmet.map((need) => conditions[need])).toEqual([{ label: 'ore >= 1', key: 'ore' }]);
});

const { armed, mine, forge } = smithy();
const greedy = { ...armed, wants: [atLeast(swords, 1), atLeast(ore, 1)] };
test.each<[Partial<GoapOptions>, string, string]>([
  [{ steps: [forge, { ...mine, target: oreAt }] }, 'unreachable', 'leads to oreAt is set'],
  [{ steps: [forge, { ...mine, needs: armed.wants }] }, 'unreachable', 'leads to swords >= 1'],
  [
    {
      goals: [greedy],
      steps: [
        { ...forge, needs: [] },
        { ...mine, lowers: [swords] },
      ],
    },
    'conflict',
    'undo what',
  ],
  [{ maxNodes: 2 }, 'out of budget', 'ran out of its 2 nodes'],
])('a failed search says why (%#)', (change, verdict, words) => {
  const { ai, run } = village(goap('smith', { goals: [armed], steps: [mine, forge], ...change }));
  const history = record(ai);
  run(20);
  const events = eventsOf(history);
  expect(detailsAt(history)[0].fields.verdict0).toBe(verdict);
  expect(events.filter(({ type }) => type === 'detail')).toHaveLength(1);
  expect(events.findLast(({ type }) => type === 'action-ended')).toMatchObject({
    outcome: 'failed',
    reason: expect.stringMatching(new RegExp(`^no plan for "armed": .*${words}`)),
  });
});

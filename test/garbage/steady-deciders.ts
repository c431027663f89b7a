import { AiSystem, atLeast, atMost, goap, hasEntity, utilitySet } from 'boardsight';
import { bellCurve, linearCurve, logisticCurve, powerCurve, stepCurve } from 'boardsight';
import type { Action, AnyAction } from 'boardsight';
import { garbagePerCall } from '../support/garbage.ts';
import { layout } from '../planners/village-board.ts';

// Prints the bytes that a turn allocates once the code is warm.

const AGENTS = 500;
const planner = process.argv[2];
const { hunger, fear, ore, swords, foe, oreAt } = layout.keys;

// Hunger is 0 on some turns, and fear is never set.
const work = (name: string): Action => ({
  name,
  tick({ board, ai, entity }) {
    const beat = ai.tick + entity;
    board.setInt(ore, beat % 3);
    board.setFloat(hunger, (beat % 11) / 10);
    if (beat % 13 === 0) return 'failed';
    return beat % 4 === 0 ? 'succeeded' : 'running';
  },
});

const brains: Record<string, AnyAction> = {
  utility: utilitySet(
    'set',
    [
      {
        action: work('eat'),
        cooldown: 0.05,
        considerations: [{ input: hunger, curve: logisticCurve() }],
      },
      {
        action: work('dig'),
        considerations: [{ input: ore, range: [0, 2], weight: 3 }, { input: atLeast(ore, 1) }],
      },
      { action: work('idle'), weight: 0.3 },
    ],
    { pick: 'weighted', interval: 0.03 },
  ),
  'plain utility': utilitySet(
    'set',
    [
      { action: work('eat'), considerations: [{ input: hunger }] },
      { action: work('rest'), considerations: [{ input: hunger, range: [1, 0] }, { input: ore }] },
    ],
    { interval: 0 },
  ),
  'deep utility': utilitySet(
    'set',
    [linearCurve(0.2), powerCurve(), powerCurve(2.5), bellCurve(), stepCurve()].map(
      (curve, at) => ({
        action: work(`option ${at}`),
        cooldown: at === 0 ? 0.05 : 0,
        considerations: [
          { input: hunger, curve },
          { input: hunger, range: [2, 0], weight: [1, 2, 1.7, 1000, 1][at] },
          { input: fear, fallback: 0.5 },
        ],
      }),
    ),
    { interval: 0 },
  ),
  goap: goap('smith', {
    goals: [
      { name: 'duel', priority: 3, wants: [hasEntity(foe)] },
      { name: 'fed', priority: 2, wants: [atMost(hunger, 0.75)] },
      { name: 'armed', priority: 1, wants: [atLeast(swords, 1)] },
    ],
    steps: [
      { action: work('eat'), lowers: [hunger] },
      { action: work('mine'), raises: [ore, hunger], target: oreAt, costPerDistance: 0.5 },
      {
        action: work('forge'),
        cost: 1.5,
        needs: [atLeast(ore, 1)],
        raises: [swords],
        lowers: [ore],
      },
    ],
    retrySeconds: 0.05,
  }),
};

const ai = new AiSystem({ world: { positionOf: (entity, out) => void (out.x = entity) } });
const kind = { name: 'villager', layout, brain: brains[planner] };
for (let entity = 0; entity < AGENTS; entity++) {
  const { board } = ai.add(entity, kind);
  board.setVector3(oreAt, { x: 0.5, y: 1 });
  board.setFloat(hunger, 0.5);
}
const step = (): void => void ai.step(1 / 60);
for (let warm = 0; warm < 500; warm++) step();
console.log(garbagePerCall(step, 40) / AGENTS);

import {
  AiSystem,
  defineLayout,
  linearCurve,
  logisticCurve,
  powerCurve,
  utilitySet,
} from 'boardsight';
import type { Action, Key, UtilityOption } from 'boardsight';
import { inspect } from 'boardsight/debug';
import type { Contender } from '../measure.ts';
import {
  checksumOf,
  COMMITMENT,
  EASE,
  firstLevel,
  growing,
  GROWTH,
  LARGE,
  NEEDS,
  WEIGHTS,
} from './workload.ts';

const layout = defineLayout(Object.fromEntries(NEEDS.map((name) => [name, 'float'])));
const needs = layout.list as Key<'float'>[];
const [hunger, fatigue, fear, boredom, greed] = needs;

export function boardsight(agents: number, isRecorded = false): Contender {
  const options = [
    [{ input: hunger, curve: powerCurve(2) }],
    [{ input: fatigue }, { input: fear, range: [1, 0] as const }],
    [{ input: fear, curve: powerCurve(2) }],
    [{ input: boredom }],
    [{ input: greed }, { input: fatigue, range: [1, 0] as const }],
  ].map((considerations, at) => ({ weight: WEIGHTS[at], considerations }));
  return village(agents, options, isRecorded);
}

export function large(agents: number): Contender {
  const options = LARGE.map(({ needs: [eased, lacked, other], middle, weight }) => ({
    weight,
    considerations: [
      { input: needs[eased], curve: logisticCurve(middle) },
      { input: needs[lacked], range: [1, 0] as const },
      { input: needs[other], curve: linearCurve(0.5, 1) },
    ],
  }));
  return village(agents, options, false);
}

function village(
  agents: number,
  scored: readonly Omit<UtilityOption, 'action'>[],
  isRecorded: boolean,
): Contender {
  const choices = new Uint8Array(agents);
  const easing = (place: number, need: number): Action => ({
    name: `ease ${NEEDS[need]} ${place}`,
    start: ({ entity }) => void (choices[entity] = place),
    tick({ board, ai }) {
      const other = needs[growing(need, ai.tick)];
      board.setFloat(needs[need], Math.max(0, board.getFloat(needs[need]) - EASE));
      board.setFloat(other, Math.min(1, board.getFloat(other) + GROWTH));
      return 'running';
    },
  });
  const options = scored.map((one, at) => ({ ...one, action: easing(at, at % NEEDS.length) }));
  const brain = utilitySet('villager', options, { interval: 0, commitment: COMMITMENT });
  const kind = { name: 'villager', layout, brain };
  const ai = new AiSystem();
  for (let entity = 0; entity < agents; entity++) {
    const { board } = ai.add(entity, kind);
    needs.forEach((key, need) => board.setFloat(key, firstLevel(entity, need)));
  }
  if (isRecorded) inspect(ai);
  return { step: () => void ai.step(1 / 60), checksum: () => checksumOf(choices) };
}

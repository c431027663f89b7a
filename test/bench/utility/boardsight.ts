import { AiSystem, defineLayout, powerCurve, utilitySet, type Action, type Key } from 'boardsight';
import { inspect } from 'boardsight/debug';
import type { Contender } from '../measure.ts';
import {
  checksumOf,
  COMMITMENT,
  EASE,
  firstLevel,
  growing,
  GROWTH,
  NEEDS,
  WEIGHTS,
} from './workload.ts';

const layout = defineLayout(Object.fromEntries(NEEDS.map((name) => [name, 'float'])));
const needs = layout.list as Key<'float'>[];
const [hunger, fatigue, fear, boredom, greed] = needs;

export function boardsight(agents: number, isRecorded = false): Contender {
  const choices = new Uint8Array(agents);
  const easing = (need: number): Action => ({
    name: `ease ${NEEDS[need]}`,
    start: ({ entity }) => void (choices[entity] = need),
    tick({ board, ai }) {
      const other = needs[growing(need, ai.tick)];
      board.setFloat(needs[need], Math.max(0, board.getFloat(needs[need]) - EASE));
      board.setFloat(other, Math.min(1, board.getFloat(other) + GROWTH));
      return 'running';
    },
  });
  const options = [
    [{ input: hunger, curve: powerCurve(2) }],
    [{ input: fatigue }, { input: fear, range: [1, 0] as const }],
    [{ input: fear, curve: powerCurve(2) }],
    [{ input: boredom }],
    [{ input: greed }, { input: fatigue, range: [1, 0] as const }],
  ].map((considerations, at) => ({ action: easing(at), weight: WEIGHTS[at], considerations }));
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

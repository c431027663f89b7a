import { AiSystem, defineLayout, goap, isTrue, type Step } from 'boardsight';
import type { Contender } from '../measure.ts';
import { checksumOf } from '../utility/workload.ts';
import { FLAGS, RECIPES, startsWith, WANTED, type Flag } from './workload.ts';

const layout = defineLayout(Object.fromEntries(FLAGS.map((flag) => [flag, 'bool'])));
const keyOf = (flag: Flag) => layout.key(flag, 'bool');

export function boardsight(agents: number): Contender {
  const taken = new Uint8Array(agents);
  const steps = RECIPES.map(({ cost, needs, raises, lowers }, place): Step => {
    const raised = keyOf(raises);
    const lowered = lowers && keyOf(lowers);
    return {
      cost,
      needs: needs.map((flag) => isTrue(keyOf(flag))),
      raises: [raised],
      lowers: lowered ? [lowered] : [],
      action: {
        name: `get ${raises}`,
        tick({ board, entity }) {
          taken[entity] = place;
          board.setBool(raised, raises !== WANTED);
          if (lowered) board.setBool(lowered, false);
          return 'succeeded';
        },
      },
    };
  });
  const goals = [{ name: 'paid', priority: 1, wants: [isTrue(keyOf(WANTED))] }];
  const brain = goap('smith', { goals, steps, searchesPerStep: Infinity });
  const kind = { name: 'smith', layout, brain };
  const ai = new AiSystem();
  for (let entity = 0; entity < agents; entity++) {
    const { board } = ai.add(entity, kind);
    for (const flag of FLAGS) board.setBool(keyOf(flag), startsWith(entity, flag));
  }
  return { step: () => void ai.step(1 / 60), checksum: () => checksumOf(taken) };
}

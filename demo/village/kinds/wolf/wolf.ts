import type { Agent } from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { DEN } from '../../world/plan.ts';
import { chooser } from '../chooser.ts';
import type { VillageKind } from '../kinds.ts';
import { hunt, prowl, rest, retreat } from './actions.ts';
import { wolfLayout } from './layout.ts';
import { wolfSensors } from './sensors.ts';

export function wolfKind(land: Land): VillageKind {
  const layout = wolfLayout();
  const { keys } = layout;
  const isHungry = ({ board }: Agent, running: boolean): boolean =>
    running || board.getFloat(keys.hunger) > (board.getBool(keys.night) ? 0.3 : 0.6);
  return {
    name: 'wolf',
    layout,
    sensors: wolfSensors(keys, land),
    brain: chooser('wolf', [
      {
        action: retreat(keys),
        when({ board }, running) {
          const isTooNear = board.getFloat(keys.guardDistance) < board.getFloat(keys.nerve);
          // The mistake: one threshold both starts the retreat and ends it.
          return land.bugs.has('flapping') ? isTooNear : running || isTooNear;
        },
      },
      {
        action: hunt(keys),
        when: (agent, running) => agent.board.isSet(keys.prey) && isHungry(agent, running),
      },
      { action: prowl(keys), when: isHungry },
      { action: rest(keys) },
    ]),
    welcome(agent) {
      agent.board.set(keys.den, bodyOf(agent).hamlet.place(DEN));
      bodyOf(agent).hunger = 0.35 + 0.2 * agent.random();
    },
  };
}

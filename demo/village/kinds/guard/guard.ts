import type { Land } from '../../world/land.ts';
import { chooser } from '../chooser.ts';
import type { VillageKind } from '../kinds.ts';
import { answerAlarm, chase, greet, investigate, isDue, patrol } from './actions.ts';
import { guardLayout } from './layout.ts';
import { guardSensors } from './sensors.ts';

export function guardKind(land: Land): VillageKind {
  const layout = guardLayout();
  const { keys } = layout;
  return {
    name: 'guard',
    layout,
    sensors: guardSensors(keys, land),
    brain: chooser('guard', [
      { action: chase(keys), when: ({ board }) => board.get(keys.targetIs) === 'wolf' },
      {
        action: answerAlarm(keys),
        when: ({ board }, running) => running || board.isSet(keys.calledTo),
      },
      {
        action: investigate(keys),
        when: ({ board }, running) => running || board.isSet(keys.noiseAt),
      },
      {
        action: greet(keys),
        when: (agent, running) =>
          running || (agent.board.get(keys.targetIs) === 'player' && isDue(agent, 'greet', 20)),
      },
      { action: patrol(keys) },
    ]),
    welcome(agent, seat) {
      agent.variables.scope('patrol').set('corner', seat % 7, 'int');
    },
  };
}

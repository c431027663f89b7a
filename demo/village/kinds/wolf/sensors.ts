import {
  centreOf,
  distanceToNearest,
  landmark,
  nearest,
  place,
  type Agent,
  type SensorSet,
  type Target,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { PLAYER } from '../../world/player.ts';
import { isLocal, timeSensors } from '../shared-sensors.ts';
import { FAR, type WolfKeys } from './layout.ts';

/** A wolf smells meat anywhere in its hamlet. */
function meat(agent: Agent): Target | null {
  const position = bodyOf(agent).hamlet.meat;
  return position ? { position } : null;
}

export function wolfSensors(keys: WolfKeys, { outdoors, bugs }: Land): SensorSet {
  return timeSensors(keys.clock, keys.night)
    .addGlobal(keys.skittish, () => bugs.has('flapping'))
    .addGlobalTarget({ position: keys.playerAt }, landmark(PLAYER), { name: 'player' })
    .add(keys.hunger, (agent) => bodyOf(agent).hunger)
    .add(
      keys.hungry,
      ({ board }) => board.getFloat(keys.hunger) > (board.getBool(keys.night) ? 0.3 : 0.6),
    )
    .addTarget({ position: keys.meatAt }, meat, { name: 'nose' })
    .add(keys.heading, (agent) => bodyOf(agent).facing)
    .add(keys.guardDistance, distanceToNearest(outdoors.guard, { range: FAR, far: FAR }))
    .addTarget(
      { position: keys.spottedAt, entity: keys.prey },
      nearest(outdoors.villager, { range: 14, filter: isLocal }),
      { name: 'prey', interval: 1.5 },
    )
    .addTarget({ position: keys.preyAt }, place(keys.prey))
    .addTarget({ position: keys.crowdAt }, centreOf(outdoors.villager, { range: 30 }), {
      name: 'scent',
      interval: 3,
    });
}

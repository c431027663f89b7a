import {
  centreOf,
  constant,
  distanceToNearest,
  landmark,
  nearest,
  place,
  type SensorSet,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { PLAYER } from '../../world/player.ts';
import { isLocal, timeSensors } from '../shared-sensors.ts';
import { FAR, type WolfKeys } from './layout.ts';

export function wolfSensors(keys: WolfKeys, { outdoors }: Land): SensorSet {
  return timeSensors(keys.clock, keys.night)
    .addGlobal(keys.nerve, constant(3))
    .addGlobalTarget({ position: keys.playerAt }, landmark(PLAYER), { name: 'player' })
    .add(keys.hunger, (agent) => bodyOf(agent).hunger)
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

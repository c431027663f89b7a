import type { Agent, SensorSet, Target } from 'boardsight';
import type { Ware } from '../../world/body.ts';
import { bodyOf, smithyOf } from '../../world/land.ts';
import { fatigueOf } from '../breather.ts';
import { swordsOnTheRack, timeSensors } from '../shared-sensors.ts';
import type { SmithKeys } from './layout.ts';

const carries = (ware: Ware) => (agent: Agent) => bodyOf(agent).wares.has(ware);

function scrap(agent: Agent): Target | null {
  const smithy = smithyOf(agent);
  return smithy.scrap > 0 ? { position: smithy.places.scrap } : null;
}

/** The planner sees the world through these keys alone. No step writes to the board. */
export function smithSensors(keys: SmithKeys): SensorSet {
  return timeSensors(keys.clock, keys.night)
    .add(keys.hasLogs, carries('logs'))
    .add(keys.hasOre, carries('ore'))
    .add(keys.hasIron, carries('iron'))
    .add(keys.hasSword, carries('sword'))
    .add(keys.forgeLit, (agent) => smithyOf(agent).isLit(agent.ai.time))
    .add(keys.swords, swordsOnTheRack)
    .add(keys.fatigue, fatigueOf)
    .addTarget({ position: keys.scrapAt }, scrap, { name: 'scrap' });
}

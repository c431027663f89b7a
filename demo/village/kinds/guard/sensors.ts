import {
  nearestPerceived,
  nearestPerceivedInput,
  perceivedCount,
  perceivedCountInput,
  perception,
  type Agent,
  type Sensor,
  type SensorSet,
  type Target,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { isInCover, isInPlainSight } from '../../world/sight-lines.ts';
import { fatigueOf } from '../breather.ts';
import { isLocal, swordsOnTheRack, timeSensors } from '../shared-sensors.ts';
import type { GuardKeys } from './layout.ts';

const SUMMONS_SECONDS = 4;

function summons(agent: Agent): Target | null {
  const call = bodyOf(agent).summons;
  return agent.ai.time - call.time < SUMMONS_SECONDS ? call : null;
}

/** Where the wolf is, or else where it was. The tree runs this one, and only during a chase. */
export function trailSensor({ targetIs, targetAt, trail }: GuardKeys): Sensor<'vector3'> {
  return ({ board }) => board.get(board.get(targetIs) === 'wolf' ? targetAt : trail);
}

export function guardSensors(keys: GuardKeys, land: Land): SensorSet {
  const senses = perception({
    sight: {
      group: land.strangers,
      noticeRadius: 10,
      loseRadius: 14,
      coneDegrees: 110,
      lineOfSight: (agent, _entity, from, to) => isInPlainSight(bodyOf(agent).hamlet, from, to),
    },
    hearing: { radius: 16 },
    filter: (agent, entity) => isLocal(agent, entity) && !isInCover(land.bodies.get(entity)!),
    memorySeconds: 3,
  });
  const farness = nearestPerceivedInput(senses, { sense: 'sight', remembered: true });
  const speciesOfTarget = ({ board }: Agent): string | undefined => {
    const target = board.getEntity(keys.target);
    // The mistake: it takes for granted that there is a target.
    if (land.bugs.has('error')) return land.bodies.get(target!)!.species;
    return target === null ? undefined : land.bodies.get(target)?.species;
  };
  const nearestSeen = nearestPerceived(senses, { sense: 'sight', remembered: true });
  // A guard keeps to a wolf. With the player about as near, the nearest would change at each step.
  const chooseTarget = (agent: Agent): Target | null | undefined => {
    senses.update(agent);
    const wolf = speciesOfTarget(agent) === 'wolf' ? agent.board.getEntity(keys.target) : null;
    const known = wolf === null ? undefined : senses.recall(agent, wolf);
    return known ? { position: known.position, entity: wolf } : nearestSeen(agent);
  };

  return timeSensors(keys.clock, keys.night)
    .addTarget(
      { position: keys.targetAt, entity: keys.target, lastKnown: keys.lastSeen },
      chooseTarget,
      { name: 'sight' },
    )
    .add(keys.targetIs, speciesOfTarget)
    .add(keys.fatigue, fatigueOf)
    .add(keys.armed, (agent) => bodyOf(agent).edge > 0)
    .add(keys.swords, swordsOnTheRack)
    .add(keys.inSight, perceivedCount(senses, { sense: 'sight' }), { interval: 0.5 })
    .add(keys.alert, (agent) => 1 - farness(agent))
    .add(keys.din, perceivedCountInput(senses, { sense: 'hearing', remembered: true, max: 2 }))
    .addTarget(
      { position: keys.noiseAt },
      nearestPerceived(senses, { sense: 'hearing', remembered: true }),
      { name: 'hearing' },
    )
    .addTarget({ position: keys.calledTo }, summons, { name: 'summons' });
}

import { SensorSet, timeOfDay, type Agent, type Entity, type Key } from 'boardsight';
import { clockAt, DAY_SECONDS, FIRST_MORNING, isNight } from '../world/day.ts';
import { bodyOf, landOf, smithyOf } from '../world/land.ts';

/** A new set with the global sensors that tell the time. */
export function timeSensors(clock: Key<'float'>, night: Key<'bool'>): SensorSet {
  return new SensorSet()
    .addGlobal(clock, timeOfDay(DAY_SECONDS, { start: FIRST_MORNING }), { interval: 0.5 })
    .addGlobal(night, (ai) => isNight(clockAt(ai.time)));
}

export function swordsOnTheRack(agent: Agent): number {
  return smithyOf(agent).swords;
}

/** A filter for the entities of an agent's own hamlet. */
export function isLocal(agent: Agent, entity: Entity): boolean {
  return landOf(agent).bodies.get(entity)?.hamlet === bodyOf(agent).hamlet;
}

export {
  centreOf,
  countOf,
  distanceToNearest,
  nearest,
  type NeighbourOptions,
} from './group-sensors.ts';
export type { Group, Members } from './group.ts';
export type { HearingOptions } from './hearing.ts';
export { nearestOnNavMesh, type NavMeshOptions, type NavMeshQuery } from './nav-mesh.ts';
export { reportNoise, type NoiseOptions } from './noise.ts';
export type { Sense } from './perception-details.ts';
export {
  nearestPerceived,
  nearestPerceivedInput,
  perceivedCount,
  perceivedCountInput,
  type PerceivedOptions,
} from './perception-sensors.ts';
export {
  perception,
  type Perception,
  type PerceptionOptions,
  type Recollection,
} from './perception.ts';
export { constant, landmark, place, timeOfDay } from './plain-sensors.ts';
export type { Filter } from './search.ts';
export type { SightOptions } from './sight.ts';

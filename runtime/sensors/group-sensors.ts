import type { Agent } from '../agents/agent.ts';
import type { Target, TargetSensor } from '../agents/sensor.ts';
import { checkAmount, checkFunction, checkOptions } from '../values/checks.ts';
import { floatSensor } from './float-sensor.ts';
import type { Group } from './group.ts';
import { NearestSearch } from './nearest-search.ts';
import { systemOf, type Asker } from './plain-sensors.ts';
import { Point, ReusedTarget } from '../agents/point.ts';
import type { Filter } from './search.ts';
import { IndexedGroup, type SpatialIndex } from './spatial-index.ts';

/** Narrows a group to an agent's neighbours. The agent itself is never one. */
export interface NeighbourOptions {
  /** The greatest distance that counts. */
  readonly range?: number;
  /** Only the things for which this is true count. */
  readonly filter?: Filter;
}

/** The searches of one sensor. */
class Neighbours {
  readonly search: NearestSearch;
  /** False if every member counts, so that the answer is the same for all agents. */
  readonly narrowed: boolean;
  readonly #group: IndexedGroup;
  readonly #owner: string;
  readonly #filter: Filter | undefined;

  constructor(owner: string, group: Group, options: NeighbourOptions) {
    this.#group = new IndexedGroup(group, owner);
    checkOptions(options, owner, ['range', 'filter']);
    const { range, filter } = options;
    if (filter !== undefined) checkFunction(filter, `The filter of ${owner}`);
    this.search = new NearestSearch(filter);
    this.search.rangeSquared = checkAmount(range ?? Infinity, `The range of ${owner}`) ** 2;
    this.narrowed = range !== undefined || filter !== undefined;
    this.#owner = owner;
    this.#filter = filter;
  }

  indexFor(asker: Asker): SpatialIndex {
    return this.#group.indexIn(systemOf(asker));
  }

  /** The nearest one's rank, or -1. */
  nearest(index: SpatialIndex, agent: Agent): number {
    return this.#startAt(agent) ? this.search.nearest(index, agent) : -1;
  }

  /** Lists them all in the search's ranks, and returns how many there are. */
  all(index: SpatialIndex, agent: Agent): number {
    const found = this.#startAt(agent) ? this.search.within(index, agent.entity) : 0;
    if (this.#filter === undefined) return found;
    const { ranks } = this.search;
    let kept = 0;
    for (let at = 0; at < found; at++) {
      if (this.#filter(agent, index.entityAt(ranks[at]))) ranks[kept++] = ranks[at];
    }
    return kept;
  }

  #startAt(asker: Asker): boolean {
    if (!('ai' in asker)) {
      throw new TypeError(
        `This ${this.#owner} measures from an agent, so it cannot be global. Use add or addTarget.`,
      );
    }
    return this.search.origin.locate(asker.ai.world, asker.entity);
  }
}

/** Finds the member nearest to the agent, never the agent itself. */
export function nearest(group: Group, options: NeighbourOptions = {}): TargetSensor {
  const neighbours = new Neighbours('nearest', group, options);
  const target = new ReusedTarget();
  return (agent) => {
    const index = neighbours.indexFor(agent);
    const rank = neighbours.nearest(index, agent);
    if (rank < 0) return null;
    target.entity = index.entityAt(rank);
    index.positionAt(rank, target.position);
    return target;
  };
}

/** Measures how far away `nearest` is. With nothing found it gives `far`, by default `Infinity`. */
export function distanceToNearest(
  group: Group,
  options: NeighbourOptions & { readonly far?: number } = {},
): (agent: Agent) => number {
  checkOptions(options, 'distanceToNearest', ['range', 'filter', 'far']);
  const { far = Infinity, ...narrowing } = options;
  const neighbours = new Neighbours('distanceToNearest', group, narrowing);
  if (checkAmount(far, 'The far of distanceToNearest') < (options.range ?? 0)) {
    throw new RangeError(
      `The far of distanceToNearest, ${far}, is less than its range, ${options.range}, so finding ` +
        'nothing would read as near.',
    );
  }
  return floatSensor((agent, out) => {
    out[0] = far;
    if (neighbours.nearest(neighbours.indexFor(agent), agent) < 0) return;
    out[0] = Math.min(out[0], Math.sqrt(neighbours.search.distanceSquared));
  });
}

/**
 * Counts the members that have a position. With no options it counts them all and may be global;
 * with any, it counts the agent's neighbours.
 */
export function countOf(group: Group, options: NeighbourOptions = {}): (asker: Asker) => number {
  const neighbours = new Neighbours('countOf', group, options);
  return (asker) => {
    const index = neighbours.indexFor(asker);
    return neighbours.narrowed ? neighbours.all(index, asker as Agent) : index.size;
  };
}

/** Finds the mean position of the things that `countOf` counts, or nothing if there are none. */
export function centreOf(
  group: Group,
  options: NeighbourOptions = {},
): (asker: Asker) => Target | null {
  const neighbours = new Neighbours('centreOf', group, options);
  const target = new ReusedTarget();
  const member = new Point();
  return (asker) => {
    const index = neighbours.indexFor(asker);
    const { position } = target;
    if (!neighbours.narrowed) {
      position.copy(index.centre);
      return index.size === 0 ? null : target;
    }
    const count = neighbours.all(index, asker as Agent);
    const { ranks } = neighbours.search;
    position.zero();
    for (let at = 0; at < count; at++) position.add(index.positionAt(ranks[at], member));
    position.divide(count);
    return count === 0 ? null : target;
  };
}

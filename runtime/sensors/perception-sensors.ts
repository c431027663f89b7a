import type { Agent } from '../agents/agent.ts';
import type { TargetSensor } from '../agents/sensor.ts';
import { describe } from '../values/describe.ts';
import { checkOptions, checkSpan } from '../values/checks.ts';
import { floatSensor } from './float-sensor.ts';
import type { Mind } from './mind.ts';
import type { Sense } from './perception-details.ts';
import { Perception } from './perception.ts';
import type { Percept, Percepts } from './percepts.ts';
import { ReusedTarget } from '../agents/point.ts';

/** Which of the things that an agent knows of count. */
export interface PerceivedOptions {
  /** By default, both. A thing that is both seen and heard counts once. */
  readonly sense?: Sense;
  /** Whether things that are only remembered count too, at their last places. False by default. */
  readonly remembered?: boolean;
}

/** Goes through what an agent knows, for one sensor. */
class Tally {
  count = 0;
  nearest: Percept | undefined;
  distanceSquared = Infinity;
  readonly #perception: Perception;
  readonly #sense: Sense | undefined;
  readonly #remembered: boolean;

  constructor(owner: string, perception: Perception, options: PerceivedOptions) {
    if (!(perception instanceof Perception)) {
      throw new TypeError(
        `${owner} takes the result of perception(), not ${describe(perception)}.`,
      );
    }
    checkOptions(options, owner, ['sense', 'remembered']);
    const { sense, remembered = false } = options;
    if (sense !== undefined && !perception.senses.includes(sense)) {
      throw new RangeError(
        `${owner} asks for ${describe(sense)}, but its perception has ` +
          `${perception.senses.map(describe).join(' and ')}.`,
      );
    }
    this.#perception = perception;
    this.#sense = sense;
    this.#remembered = remembered;
  }

  take(agent: Agent): this {
    const mind = this.#perception.mindOf(agent);
    this.count = 0;
    this.nearest = undefined;
    this.distanceSquared = Infinity;
    if (this.#sense !== 'hearing') this.#add(mind, mind.seen);
    if (this.#sense !== 'sight') {
      this.#add(mind, mind.heard);
      this.#add(mind, mind.noises);
    }
    return this;
  }

  #add(mind: Mind, { list, size }: Percepts): void {
    const mayBeTwice = this.#sense === undefined && mind.seen.size > 0 && mind.heard.size > 0;
    for (let at = 0; at < size; at++) {
      const percept = list[at];
      if (!percept.perceived && !this.#remembered) continue;
      if (mayBeTwice && percept.entity !== null && mind.perceptOf(percept.entity) !== percept) {
        continue;
      }
      this.count++;
      const squared = mind.origin.squaredDistanceTo(percept.position);
      if (mind.located && squared < this.distanceSquared) {
        this.nearest = percept;
        this.distanceSquared = squared;
      }
    }
  }
}

/** Counts the things that the agent perceives. */
export function perceivedCount(
  perception: Perception,
  options: PerceivedOptions = {},
): (agent: Agent) => number {
  const tally = new Tally('perceivedCount', perception, options);
  return (agent) => tally.take(agent).count;
}

/** Finds the nearest thing that the agent perceives. */
export function nearestPerceived(
  perception: Perception,
  options: PerceivedOptions = {},
): TargetSensor {
  const tally = new Tally('nearestPerceived', perception, options);
  const target = new ReusedTarget();
  return (agent) => {
    const { nearest } = tally.take(agent);
    if (nearest === undefined) return null;
    target.entity = nearest.entity;
    target.position.copy(nearest.position);
    return target;
  };
}

const CROWD = 5;

/** `perceivedCount` from 0, for none, to 1, for `max` or more. `max` is 5 by default. */
export function perceivedCountInput(
  perception: Perception,
  options: PerceivedOptions & { readonly max?: number } = {},
): (agent: Agent) => number {
  checkOptions(options, 'perceivedCountInput', ['sense', 'remembered', 'max']);
  const { max = CROWD, ...which } = options;
  const tally = new Tally('perceivedCountInput', perception, which);
  checkSpan(max, 'The max of perceivedCountInput');
  return floatSensor((agent, out) => {
    out[0] = Math.min(1, tally.take(agent).count / max);
  });
}

/**
 * The distance to `nearestPerceived` from 0, on the spot, to 1, at `range` or with nothing found.
 * By default `range` is the widest radius of the senses asked for.
 */
export function nearestPerceivedInput(
  perception: Perception,
  options: PerceivedOptions & { readonly range?: number } = {},
): (agent: Agent) => number {
  checkOptions(options, 'nearestPerceivedInput', ['sense', 'remembered', 'range']);
  const { range, ...which } = options;
  const tally = new Tally('nearestPerceivedInput', perception, which);
  const { loseRadius, hearingRadius } = perception.limits;
  const widest = Math.max(
    which.sense === 'hearing' ? 0 : loseRadius,
    which.sense === 'sight' ? 0 : hearingRadius,
  );
  const span = checkSpan(range ?? widest, 'The range of nearestPerceivedInput');
  return floatSensor((agent, out) => {
    out[0] = Math.min(1, Math.sqrt(tally.take(agent).distanceSquared) / span);
  });
}

import type { Entity } from '../values/value-type.ts';
import { fresher, Percepts, type Percept } from './percepts.ts';
import { Point } from '../agents/point.ts';

/** The numbers of a perception, named as in the `senses` detail. */
export interface Limits {
  readonly noticeRadius: number;
  readonly loseRadius: number;
  readonly coneDegrees: number;
  readonly hearingRadius: number;
  readonly memorySeconds: number;
}

/** Why a tracked entity is or is not seen, as in the `verdict` detail. */
export type Ruling = readonly [verdict: number, distance: number, degrees: number];

/**
 * What one agent knows through one perception. It holds plain data alone, never the game's
 * functions or the agent, so that nothing of a hot-reloaded module is reachable through it.
 */
export class Mind {
  readonly limits: Limits;
  readonly seen: Percepts = new Percepts('sight');
  readonly heard: Percepts = new Percepts('hearing');
  /** Noises that no entity made, oldest first. */
  readonly noises: Percepts = new Percepts('hearing');
  /** What has reached the agent's ears since its last turn, from entities and from none. */
  readonly waiting: Percepts = new Percepts('hearing');
  readonly waitingNoises: Percepts = new Percepts('hearing');
  /** The serial of the last of those, so that none is heard again after a reload. */
  latestNoise = 0;
  /** Where the agent was on its last turn, if `located`. */
  readonly origin: Point = new Point();
  located = false;
  /** Counts the times that it was brought up to date. */
  turn = 0;
  round = -1;
  /** Kept only while there is a debugger, and never read by a sensor. */
  rulings: Map<Entity, Ruling> | undefined;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** What either sense knows of a thing. */
  perceptOf(entity: Entity): Percept | undefined {
    return fresher(this.seen.get(entity), this.heard.get(entity));
  }
}

import type { Agent } from '../agents/agent.ts';
import { Point } from '../agents/point.ts';
import { wasFilled } from '../agents/world.ts';

// Rounding must not push a thing that is exactly on the cone's edge out of it.
const EDGE_SLACK = 1e-12;

/** A field of view on the ground. Height plays no part in it. */
export class Cone {
  readonly #facing = new Point();
  readonly #allRound: boolean;
  #leastCosine = -1;
  #groundIsXy = false;
  #faces = false;
  /** What `#measure` found. A field, because a returned double may be boxed. */
  #cosine = 1;

  constructor(degrees: number) {
    this.#allRound = degrees === 360;
    this.#leastCosine = Math.cos((degrees * Math.PI) / 360) - EDGE_SLACK;
  }

  /** Turns it the way that an agent faces. One with no facing on the ground sees all round. */
  aim({ ai: { world }, entity }: Agent): void {
    if (world.facingOf === undefined && !this.#allRound) {
      throw new Error(
        'A cone of sight needs a facing, but the world has no facingOf. ' +
          'Give one, or leave out coneDegrees.',
      );
    }
    const facing = this.#facing.zero();
    const given = wasFilled(world.facingOf?.(entity, facing), facing, 'facingOf');
    this.#groundIsXy = world.up === 'z';
    if (this.#groundIsXy) facing.z = 0;
    else facing.y = 0;
    this.#faces = given && facing.isFinite() && facing.x ** 2 + facing.y ** 2 + facing.z ** 2 > 0;
  }

  holds(from: Point, to: Point): boolean {
    if (this.#allRound || !this.#faces) return true;
    this.#measure(from, to);
    return this.#cosine >= this.#leastCosine;
  }

  /** How far off the facing a point is, from 0 to 180. NaN with no facing. */
  degreesTo(from: Point, to: Point): number {
    if (!this.#faces) return NaN;
    this.#measure(from, to);
    return (Math.acos(Math.max(-1, Math.min(1, this.#cosine))) * 180) / Math.PI;
  }

  #measure(from: Point, to: Point): void {
    const { x, y, z } = this.#facing;
    const dx = to.x - from.x;
    const dy = this.#groundIsXy ? to.y - from.y : 0;
    const dz = this.#groundIsXy ? 0 : to.z - from.z;
    const lengths = Math.sqrt((dx * dx + dy * dy + dz * dz) * (x * x + y * y + z * z));
    // A thing on the agent's own spot counts as straight ahead.
    this.#cosine = lengths === 0 ? 1 : (dx * x + dy * y + dz * z) / lengths;
  }
}

import { wasFilled, type World } from './world.ts';
import { describe } from '../values/describe.ts';
import { isVector, type Entity } from '../values/value-type.ts';
import type { Vector3, VectorLike } from '../values/vector.ts';

/**
 * A scratch vector. Every `{ x, y, z }` literal in a program shares one hidden class, so a single
 * stray `undefined` in the game would make each write box its double. A class of its own cannot.
 */
export class Point implements Vector3 {
  x = 0;
  y = 0;
  z = 0;

  copy(from: VectorLike): this {
    this.x = from.x;
    this.y = from.y;
    this.z = from.z ?? 0;
    return this;
  }

  /** Zeroes it, since a 2D game that fills it never writes `z`. */
  zero(): this {
    this.x = 0;
    this.y = 0;
    this.z = 0;
    return this;
  }

  add(other: Point): void {
    this.x += other.x;
    this.y += other.y;
    this.z += other.z;
  }

  /** Turns a sum of this many points into their mean. */
  divide(count: number): void {
    this.x /= count;
    this.y /= count;
    this.z /= count;
  }

  squaredDistanceTo(other: Point): number {
    return (other.x - this.x) ** 2 + (other.y - this.y) ** 2 + (other.z - this.z) ** 2;
  }

  isFinite(): boolean {
    return Number.isFinite(this.x + this.y + this.z);
  }

  /** Moves to an entity. False if it is gone, has no position, or has one that is not finite. */
  locate(world: World, entity: Entity): boolean {
    if (world.positionOf === undefined) {
      throw new Error(
        'Positions are needed here, but the world has no positionOf. ' +
          'Give one: new AiSystem({ world: { positionOf } }).',
      );
    }
    if (world.exists?.(entity) === false) return false;
    return wasFilled(world.positionOf(entity, this.zero()), this, 'positionOf') && this.isFinite();
  }
}

/** A target that a sensor fills again and again. */
export class ReusedTarget {
  readonly position: Point = new Point();
  entity: Entity | null = null;
}

/** Throws unless this is a point. `role` says where it was given. */
export function checkPoint(point: VectorLike, role: string): void {
  if (!isVector(point)) {
    throw new TypeError(`${role} must be an { x, y, z? } of numbers, not ${describe(point)}.`);
  }
}

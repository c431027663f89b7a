import type { Entity } from '../values/value-type.ts';
import type { UpAxis, Vector3 } from '../values/vector.ts';

/** What the game tells the engine and the debugger about its entities. Every part is optional. */
export interface World {
  /** Fills `out` with where the entity is. Returns false if it has no position. */
  positionOf?(entity: Entity, out: Vector3): boolean | void;
  /** Fills `out` with the way that the entity faces. Returns false if it has no facing. */
  facingOf?(entity: Entity, out: Vector3): boolean | void;
  exists?(entity: Entity): boolean;
  nameOf?(entity: Entity): string | undefined;
  /** `'y'`, the default, for ground in the XZ plane; `'z'` for the XY plane, as in a 2D game. */
  readonly up?: UpAxis;
}

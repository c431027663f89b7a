import { checkChoice, checkSpelling } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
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

/** The questions that a world may answer. */
export const WORLD_CALLS: readonly string[] = ['positionOf', 'facingOf', 'exists', 'nameOf'];

export function checkWorld(world: World): void {
  checkSpelling(world, 'The world', WORLD_CALLS, 'function');
  checkChoice(world.up ?? 'y', "The world's up", ['y', 'z']);
}

/** Reads the answer of a call that should fill `out`. A vector returned instead would be lost. */
export function wasFilled(answer: unknown, out: Vector3, call: string): boolean {
  if (typeof answer !== 'object') return answer !== false;
  return answer === out || (answer !== null && refuseAnswer(answer, call));
}

function refuseAnswer(answer: object, call: string): never {
  throw new TypeError(`${call} must fill its second argument, not return ${describe(answer)}.`);
}

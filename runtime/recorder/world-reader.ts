import type { Agent } from '../agents/agent.ts';
import { wasFilled, WORLD_CALLS, type World } from '../agents/world.ts';
import type { Entity } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { clip } from './tape.ts';

/**
 * The game's world as the debugger asks it. The debugger asks about entities that the game never
 * would, such as one that a stale key names, so an error here must not reach the game.
 */
export class WorldReader {
  /** How many calls have thrown. */
  failures = 0;
  /** False if the game says nothing about its entities, so that there is nothing to follow. */
  readonly tellsAnything: boolean;
  declare private readonly world: World;

  constructor(world: World) {
    this.world = world;
    this.tellsAnything = WORLD_CALLS.some((one) => one in world);
  }

  isGone(entity: Entity): boolean {
    try {
      return this.world.exists !== undefined && !this.world.exists(entity);
    } catch (error) {
      return this.#fail('exists', entity, error);
    }
  }

  positionOf(entity: Entity, out: Vector3): boolean {
    const { world } = this;
    try {
      out.z = 0;
      return (
        world.positionOf !== undefined &&
        wasFilled(world.positionOf(entity, out), out, 'positionOf')
      );
    } catch (error) {
      return this.#fail('positionOf', entity, error);
    }
  }

  facingOf(entity: Entity, out: Vector3): boolean {
    const { world } = this;
    try {
      out.z = 0;
      return (
        world.facingOf !== undefined && wasFilled(world.facingOf(entity, out), out, 'facingOf')
      );
    } catch (error) {
      return this.#fail('facingOf', entity, error);
    }
  }

  nameOf(entity: Entity): string | undefined {
    try {
      const name = this.world.nameOf?.(entity) ?? undefined;
      return name === undefined ? undefined : clip(String(name));
    } catch (error) {
      this.#fail('nameOf', entity, error);
      return undefined;
    }
  }

  /** Quiet about errors: a game may well add an agent before it knows the entity's name. */
  nameOfAgent(agent: Agent): string {
    try {
      return clip(String(agent.name));
    } catch {
      return clip(`${agent.kind.name}-${agent.entity}`);
    }
  }

  #fail(call: string, entity: Entity, error: unknown): false {
    if (this.failures++ === 0) {
      console.error(
        `Boardsight: world.${call} threw for entity ${entity}, so the debugger does without the ` +
          'answer. If the entity is gone, say so in world.exists. This is reported once.',
        error,
      );
    }
    return false;
  }
}

import { vector3, type Entity, type Vector3 } from 'boardsight';
import type { Hamlet } from './hamlet.ts';

export type Species = 'villager' | 'guard' | 'smith' | 'wolf' | 'player' | 'apple tree';

/** What a body is drawn doing. */
export type Pose =
  | 'plain'
  | 'picking'
  | 'eating'
  | 'hoeing'
  | 'dancing'
  | 'lying'
  | 'howling'
  | 'shrugging'
  | 'sitting'
  | 'stooping'
  | 'mining'
  | 'smelting'
  | 'hammering';

export type Ware = 'logs' | 'ore' | 'iron' | 'sword';

/** The game's side of an entity: what sensors measure, actions change and the painter draws. */
export class Body {
  readonly entity: Entity;
  readonly species: Species;
  readonly name: string;
  readonly position: Vector3;
  hamlet: Hamlet;
  readonly facing = vector3(0, 0, 1);
  /** The corners still ahead, the next one last. */
  route: Vector3[] = [];
  /** Metres a second, while there is a route. */
  speed = 0;
  /** Metres walked, which swing the legs. */
  walked = 0;
  pose: Pose = 'plain';
  /** Change it with `land.setIndoors`. */
  indoors = false;
  /** From 0 to 1. */
  hunger = 0;
  /** From 0 to 1. */
  fatigue = 0;
  /** What a smith or a guard carries. */
  readonly wares = new Set<Ware>();
  /** What is left of the edge of a guard's sword, from 1 down to 0. */
  edge = 0;
  /** In a villager's basket, or on a tree. */
  apples = 0;
  /** The `ai.time` at which an observer last noted something alarming. */
  startledAt = -Infinity;
  /** Where the watch last called a guard to, and when. */
  readonly summons = { position: vector3(), time: -Infinity };

  constructor(entity: Entity, species: Species, name: string, hamlet: Hamlet, position: Vector3) {
    this.entity = entity;
    this.species = species;
    this.name = name;
    this.hamlet = hamlet;
    this.position = position;
  }

  /** Turns towards a place, by a share of the angle. */
  face(place: Vector3, share = 1): void {
    const { position, facing } = this;
    if (distance(position, place) < 0.01) return;
    const now = Math.atan2(facing.z, facing.x);
    const gap = Math.atan2(place.z - position.z, place.x - position.x) - now;
    this.turn(Math.atan2(Math.sin(gap), Math.cos(gap)) * Math.min(1, share));
  }

  turn(radians: number): void {
    const angle = Math.atan2(this.facing.z, this.facing.x) + radians;
    this.facing.x = Math.cos(angle);
    this.facing.z = Math.sin(angle);
  }
}

/** Along the ground. */
export function distance(one: Vector3, other: Vector3): number {
  return Math.sqrt((one.x - other.x) ** 2 + (one.z - other.z) ** 2);
}

import { vector3, type AiSystem, type Entity, type Vector3 } from 'boardsight';
import { Body } from './body.ts';
import type { Land } from './land.ts';
import { nearestWalkable } from './nav-mesh.ts';
import { makeNoise } from './noise.ts';
import { halt, setOff } from './walking.ts';

export const PLAYER: Entity = 0;
const SPEED = 6;

/** The one body that the user moves. It is an entity, and no agent. */
export class Player {
  readonly entity = PLAYER;
  readonly body: Body;
  readonly #ai: AiSystem;
  readonly #land: Land;
  readonly #heading = vector3();

  constructor(ai: AiSystem, land: Land) {
    this.#ai = ai;
    this.#land = land;
    const start = vector3(0, 0, 16);
    this.body = land.add(new Body(this.entity, 'player', 'player', land.hamletAt(start)!, start));
  }

  /** Keeps walking east and south by these amounts, until given two zeros. */
  steer(east: number, south: number): void {
    const length = Math.hypot(east, south) || 1;
    this.#heading.x = east / length;
    this.#heading.z = south / length;
    halt(this.body);
  }

  /** Walks to a place, or as near to it as the player's hamlet reaches. */
  walkTo(place: Vector3): void {
    const hamlet = this.#land.hamletAt(place);
    const edge = vector3();
    // From the very edge of a hamlet, a walk carries on into the next.
    if (hamlet && nearestWalkable(hamlet, this.body.position, edge)) {
      const { x, z } = this.body.position;
      if (Math.hypot(edge.x - x, edge.z - z) < 1) this.body.hamlet = hamlet;
    }
    setOff(this.body, place, SPEED);
  }

  whistle(): void {
    makeNoise(this.#ai, this.body);
  }

  /** Called by the village, before bodies move. */
  step(): void {
    const { body } = this;
    const { x, z } = this.#heading;
    if (this.#land.hamletIn(body.hamlet.column, body.hamlet.row) === undefined) {
      // The hamlet was abandoned under the player's feet.
      body.hamlet = this.#land.hamletIn(0, 0)!;
      nearestWalkable(body.hamlet, body.position, body.position);
      halt(body);
    }
    if (x === 0 && z === 0) return;
    const ahead = vector3(body.position.x + x * 0.5, 0, body.position.z + z * 0.5);
    body.hamlet = this.#land.hamletAt(ahead) ?? body.hamlet;
    if (nearestWalkable(body.hamlet, ahead, ahead)) body.route = [ahead];
    body.speed = SPEED;
  }
}

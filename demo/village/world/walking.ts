import type { Vector3 } from 'boardsight';
import { distance, type Body } from './body.ts';
import { findWay } from './nav-mesh.ts';

/** How much of the way to its heading a body turns in a second. */
const TURN_RATE = 9;

/** Sends a body to a place, around whatever is in the way. False if there is no way. */
export function setOff(body: Body, place: Vector3, speed: number): boolean {
  body.route = findWay(body.hamlet, body.position, place).reverse();
  body.speed = speed;
  return body.route.length > 0;
}

export function halt(body: Body): void {
  body.route.length = 0;
}

/** Moves a body along its route. */
export function advance(body: Body, seconds: number): void {
  const { position, route } = body;
  let left = body.speed * seconds;
  while (route.length > 0) {
    const corner = route[route.length - 1];
    const gap = distance(position, corner);
    const share = gap <= left ? 1 : left / gap;
    position.x += (corner.x - position.x) * share;
    position.z += (corner.z - position.z) * share;
    body.walked += gap * share;
    if (share < 1) return body.face(corner, TURN_RATE * seconds);
    left -= gap;
    route.pop();
  }
}

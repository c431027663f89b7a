import { moveTo, vector3, type Agent, type AnyAction, type Key, type Vector3 } from 'boardsight';
import { bodyOf } from '../world/land.ts';
import { halt, setOff } from '../world/walking.ts';

/** The village's own options for a move. */
export interface Gait {
  /** Metres a second. */
  readonly speed: number;
  /** Stops this far from the place, each agent on its own side, so that a crowd spreads out. */
  readonly apart?: number;
}

const GOLDEN_ANGLE = 2.39996;

/** The movement system, as `moveTo` sees it. */
const legs = {
  request(agent: Agent, place: Vector3, { speed, apart = 0 }: Gait): true | string {
    const side = agent.entity * GOLDEN_ANGLE;
    const goal = vector3(place.x + Math.cos(side) * apart, 0, place.z + Math.sin(side) * apart);
    return setOff(bodyOf(agent), goal, speed) || 'there is no way there';
  },
  status: (agent: Agent): 'running' | 'succeeded' =>
    bodyOf(agent).route.length > 0 ? 'running' : 'succeeded',
  cancel: (agent: Agent): void => halt(bodyOf(agent)),
};

/** Goes to the place in a key or a variable. With `follow`, it turns when the place moves. */
export function go(
  name: string,
  place: Key<'vector3'> | string,
  { follow = false, ...options }: Gait & { readonly follow?: boolean },
): AnyAction {
  return moveTo(place, legs, { name, options, follow, tolerance: 1 });
}

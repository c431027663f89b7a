import {
  AiSystem,
  behaviorTree,
  below,
  defineLayout,
  hasEntity,
  nearest,
  selector,
  SensorSet,
  when,
  type Action,
  type Agent,
  type Key,
  type TargetSensor,
  type UpAxis,
  type Vector3,
} from 'boardsight';
import { CRYSTALS, spiral } from './scenery.ts';

/** A floating light. Its entity is its index. */
export interface Orb {
  readonly position: Vector3;
  readonly radius: number;
  readonly colour: string;
  glow: number;
}

const RIM = 9.5;

const wisp = defineLayout({
  threat: 'entity',
  glow: { type: 'float', range: [0, 1] },
  crystal: 'vector3',
});
const hunter = defineLayout({ prey: 'entity' });

const whoIs = (find: TargetSensor) => (agent: Agent) => find(agent)?.entity ?? null;

/** Wisps that feed at crystals and flee from a hunter. It knows no engine, so four can draw it. */
export function createGlade(up: UpAxis): { ai: AiSystem; orbs: Orb[] } {
  const across = up === 'y' ? 'z' : 'y';
  const place = ({ x, z }: { x: number; z: number }, height: number): Vector3 =>
    up === 'y' ? { x, y: height, z } : { x, y: z, z: 0 };
  const orbs = spiral(10, 2, 9).map((at, index): Orb => {
    const look = index ? { radius: 0.2, colour: '#ffe9a3' } : { radius: 0.3, colour: '#ff3355' };
    return { position: place(at, index ? 0.9 : 1.6), glow: index / 10, ...look };
  });
  const places = [...orbs.map(({ position }) => position), ...CRYSTALS.map((at) => place(at, 0.9))];
  const entities = [...places.keys()];
  const wisps = entities.slice(1, orbs.length);

  /** Moves away for a negative step. Gives how far off the goal was. */
  function fly(entity: number, goal: Vector3, step: number): number {
    const at = places[entity];
    const gap = Math.hypot(goal.x - at.x, goal[across] - at[across]);
    if (step > 0 && gap < 1) return gap;
    for (const axis of ['x', across] as const) at[axis] += ((goal[axis] - at[axis]) * step) / gap;
    const excess = Math.max(1, Math.hypot(at.x, at[across]) / RIM);
    for (const axis of ['x', across] as const) at[axis] /= excess;
    return gap;
  }

  const follow = (name: string, key: Key<'entity'>, speed: number): Action => ({
    name,
    tick({ entity, board }, _state, delta) {
      fly(entity, places[board.getEntity(key)!], speed * delta);
      return 'running';
    },
  });
  const feed: Action = {
    name: 'feed',
    tick({ entity, board }, _state, delta) {
      if (fly(entity, board.get(wisp.keys.crystal)!, 2 * delta) < 1) orbs[entity].glow += delta / 3;
      return orbs[entity].glow > 0.95 ? 'succeeded' : 'running';
    },
  };
  const drift: Action = {
    name: 'drift',
    tick({ entity, ai }, _state, delta) {
      const phase = ai.time / 5 + entity * 2;
      fly(entity, place({ x: 8 * Math.cos(phase), z: 8 * Math.sin(phase * 1.3) }, 0), delta);
      orbs[entity].glow = Math.max(0, orbs[entity].glow - delta / 20);
      return 'running';
    },
  };

  const ai = new AiSystem({
    world: { up, positionOf: (entity, out) => void Object.assign(out, places[entity]) },
  });
  const { threat, glow, crystal } = wisp.keys;
  const { prey } = hunter.keys;
  const hunterKind = {
    name: 'hunter',
    layout: hunter,
    sensors: new SensorSet().add(prey, whoIs(nearest(wisps)), { interval: 2 }),
    brain: behaviorTree(
      'hunter',
      selector(when(hasEntity(prey), follow('chase', prey, 1.3)), drift),
    ),
  };
  const wispKind = {
    name: 'wisp',
    layout: wisp,
    sensors: new SensorSet()
      .add(threat, whoIs(nearest([0], { range: 3.5 })), { interval: 1 })
      .addTarget({ position: crystal }, nearest(entities.slice(orbs.length)))
      .add(glow, ({ entity }) => orbs[entity].glow),
    brain: behaviorTree(
      'wisp',
      selector(
        when(hasEntity(threat), follow('flee', threat, -2.6)),
        when(below(glow, 0.3), feed, { aborts: 'lower' }),
        drift,
      ),
    ),
  };
  ai.add(0, hunterKind, { name: 'hunter' });
  for (const entity of wisps) ai.add(entity, wispKind, { name: `wisp ${entity}` });
  return { ai, orbs };
}

import type { TargetSensor } from '../agents/sensor.ts';
import { wasFilled } from '../agents/world.ts';
import type { Vector3 } from '../values/vector.ts';
import { checkAmount, checkFunction, checkOptions } from '../values/checks.ts';
import { place } from './plain-sensors.ts';
import { Point, ReusedTarget } from '../agents/point.ts';

/** All that `nearestOnNavMesh` needs of a navigation library. */
export interface NavMeshQuery {
  /** Fills `out` with the walkable point nearest to `point`. Returns false if there is none. */
  readonly nearestPoint: (point: Readonly<Vector3>, out: Vector3) => boolean | void;
}

export interface NavMeshOptions {
  /** Finds what to put on the mesh. By default, the agent's own place. */
  readonly of?: TargetSensor;
  /** How far from that the walkable point may be. */
  readonly range?: number;
}

/** Finds the walkable point nearest to the agent, or to what another target sensor finds. */
export function nearestOnNavMesh(mesh: NavMeshQuery, options: NavMeshOptions = {}): TargetSensor {
  checkFunction(mesh?.nearestPoint, "A mesh's nearestPoint");
  checkOptions(options, 'nearestOnNavMesh', ['of', 'range']);
  const { of = place(), range = Infinity } = options;
  checkFunction(of, 'The "of" of nearestOnNavMesh');
  checkAmount(range, 'The range of nearestOnNavMesh');
  const from = new Point();
  const target = new ReusedTarget();
  const { position } = target;

  return (agent) => {
    const wanted = of(agent);
    if (!wanted || !from.copy(wanted.position).isFinite()) return null;
    const answer = mesh.nearestPoint(from, position.zero());
    if (!wasFilled(answer, position, 'nearestPoint') || !position.isFinite()) return null;
    target.entity = wanted.entity ?? null;
    return position.squaredDistanceTo(from) <= range * range ? target : null;
  };
}

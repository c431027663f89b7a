import { Composer } from '../../overlay/frame/composer.ts';
import type { Viewpoint } from '../../overlay/frame/composer.ts';
import { LAYERS } from '../../overlay/layers/layers.ts';
import type { Shape } from '../../overlay/shapes/shape.ts';
import type { Scene, SceneAgent, SceneKey } from '../../runtime/protocol/scene.ts';
import type { Value, ValueType } from '../../runtime/values/value-type.ts';
import { vector3, type Vector3 } from '../../runtime/values/vector.ts';

export const BOUNDS = { x: 0, y: 0, width: 800, height: 600 };

export type Placed = Partial<SceneAgent> & { at?: Vector3 };

export function keyOf(
  name: string,
  type: ValueType,
  value: Value | undefined,
  rest: Partial<SceneKey> & { range?: [number, number]; direction?: boolean } = {},
): SceneKey {
  const { range, direction, ...others } = rest;
  const key = { name, type, range, direction };
  return { serial: 1, key, value, scope: undefined, age: undefined, link: undefined, ...others };
}

/** Agents get serials from 1. One with no `at` has no position. */
export function sceneOf(agents: readonly Placed[], rest: Partial<Scene> = {}): Scene {
  return {
    tick: 100,
    time: 10,
    up: 'z',
    serials: Int32Array.from(agents, (_, index) => index + 1),
    positions: Float64Array.from(agents.flatMap(({ at = vector3(NaN) }) => [at.x, at.y, at.z])),
    agents: agents.map((agent, index) => ({
      serial: index + 1,
      entity: index,
      name: `agent-${index + 1}`,
      kind: 'villager',
      doing: undefined,
      running: [],
      facing: undefined,
      keys: [],
      details: [],
      ...agent,
    })),
    shared: [],
    ...rest,
  };
}

/** From above, with a pixel to a unit. */
export function viewOf(rest: Partial<Viewpoint> = {}): Viewpoint {
  return {
    toScreen(point, out) {
      out.x = point.x;
      out.y = point.y;
    },
    bounds: BOUNDS,
    layers: LAYERS,
    cards: 1,
    selected: null,
    pinned: [],
    ...rest,
  };
}

export function shapesOf(scene: Scene, view: Partial<Viewpoint> = {}): Shape[] {
  return new Composer().compose(scene, viewOf(view));
}

export function only<Is extends Shape['is']>(is: Is, shapes: readonly Shape[]) {
  return shapes.filter((shape): shape is Extract<Shape, { is: Is }> => shape.is === is);
}

export function wordsOf(shapes: readonly Shape[]): string[] {
  return only('text', shapes).map(({ text }) => text);
}

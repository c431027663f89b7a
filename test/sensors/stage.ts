import {
  AiSystem,
  defineLayout,
  SensorSet,
  type Agent,
  type AiOptions,
  type Entity,
  type Kind,
  type Target,
  type UpAxis,
  type VectorLike,
} from 'boardsight';

export const idle: Kind = { name: 'idle', layout: defineLayout({}) };

/** A system over a world that a test arranges. Like a 2D game, it leaves out what it has not got. */
export class Stage {
  readonly places = new Map<Entity, VectorLike>();
  readonly facings = new Map<Entity, VectorLike>();
  readonly gone = new Set<Entity>();
  readonly ai: AiSystem;

  constructor(
    readonly up: UpAxis = 'y',
    options: AiOptions = {},
  ) {
    const from = (map: Map<Entity, VectorLike>) => (entity: Entity, out: object) =>
      map.has(entity) && Boolean(Object.assign(out, map.get(entity)));
    const exists = (entity: Entity): boolean => !this.gone.has(entity);
    const world = { up, exists, positionOf: from(this.places), facingOf: from(this.facings) };
    this.ai = new AiSystem({ world, ...options });
  }

  /** A point by its two coordinates on the ground, and its height. */
  at(east: number, north: number, height = 0): { x: number; y: number; z: number } {
    return this.up === 'y' ? { x: east, y: height, z: north } : { x: east, y: north, z: height };
  }

  put(entity: Entity, east: number, north = 0, height = 0): void {
    this.places.set(entity, this.at(east, north, height));
  }

  /** Adds an agent at the origin that faces east. */
  spawn(entity: Entity, kind: Kind = idle): Agent {
    this.put(entity, 0);
    this.facings.set(entity, this.at(1, 0));
    return this.ai.add(entity, kind);
  }
}

/** A kind whose one sensor runs this on each turn. */
export function kindThat(sense: (agent: Agent) => void): Kind {
  const layout = defineLayout({ unused: 'bool' });
  const sensors = new SensorSet().add(layout.keys.unused, (agent) => {
    sense(agent);
    return undefined;
  });
  return { name: 'senser', layout, sensors };
}

/** A copy of a target, which its sensor will use again. */
export function copyOf(target: Target | null | undefined): object | null {
  return target ? { entity: target.entity ?? null, ...target.position } : null;
}

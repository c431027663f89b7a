import type { Agent, Entity, Vector3, World } from 'boardsight';
import type { Body, Species } from './body.ts';
import type { Bug } from './bugs.ts';
import { columnAt, rowAt, type Hamlet } from './hamlet.ts';
import type { Smithy } from './smithy.ts';
import { advance } from './walking.ts';
import { createWatch } from './watch.ts';

const APPLES_ON_A_TREE = 6;
/** A tree with fewer would be bare before the last of a crowd got there. */
const WORTH_THE_WALK = 3;
const SECONDS_TO_RIPEN = 9;
const SECONDS_TO_TIRE = 80;
const SECONDS_TO_BLUNT = 150;
const SECONDS_TO_STARVE: Partial<Record<Species, number>> = { villager: 75, wolf: 45 };

/** The game's side of the village: its hamlets, its bodies, and the groups that sensors search. */
export class Land implements World {
  readonly bodies = new Map<Entity, Body>();
  readonly watch = createWatch();
  /** The planted bugs. They can come and go while the village runs. */
  readonly bugs = new Set<Bug>();
  /** Those of each species that can be seen. */
  readonly outdoors: Record<Species, Set<Entity>> = {
    villager: new Set(),
    guard: new Set(),
    smith: new Set(),
    wolf: new Set(),
    player: new Set(),
    'apple tree': new Set(),
  };
  /** The wolves that are out, and the player: all that a guard looks for. */
  readonly strangers = new Set<Entity>();
  readonly ripeTrees = new Set<Entity>();
  /** The noises of the last moments, which are drawn as ripples. */
  readonly ripples: { position: Vector3; age: number }[] = [];
  readonly #hamlets = new Map<number, Hamlet>();

  positionOf(entity: Entity, out: Vector3): boolean {
    return copy(this.bodies.get(entity)?.position, out);
  }

  facingOf(entity: Entity, out: Vector3): boolean {
    return copy(this.bodies.get(entity)?.facing, out);
  }

  exists(entity: Entity): boolean {
    return this.bodies.has(entity);
  }

  nameOf(entity: Entity): string | undefined {
    return this.bodies.get(entity)?.name;
  }

  hamletIn(column: number, row: number): Hamlet | undefined {
    return this.#hamlets.get(tileNumber(column, row));
  }

  hamletAt({ x, z }: Vector3): Hamlet | undefined {
    return this.hamletIn(columnAt(x), rowAt(z));
  }

  settle(hamlet: Hamlet): void {
    this.#hamlets.set(tileNumber(hamlet.column, hamlet.row), hamlet);
  }

  abandon(hamlet: Hamlet): void {
    this.#hamlets.delete(tileNumber(hamlet.column, hamlet.row));
  }

  add(body: Body): Body {
    this.bodies.set(body.entity, body);
    this.setIndoors(body, false);
    return body;
  }

  remove(body: Body): void {
    this.setIndoors(body, true);
    this.ripeTrees.delete(body.entity);
    this.bodies.delete(body.entity);
  }

  setIndoors(body: Body, indoors: boolean): void {
    const { entity, species } = body;
    body.indoors = indoors;
    include(this.outdoors[species], entity, !indoors);
    if (species === 'wolf' || species === 'player') include(this.strangers, entity, !indoors);
  }

  /** Moves bodies, ripens apples, blunts swords, and makes everyone hungrier and more tired. */
  step(seconds: number): void {
    for (const body of this.bodies.values()) {
      if (body.species === 'apple tree') {
        body.apples = Math.min(APPLES_ON_A_TREE, body.apples + seconds / SECONDS_TO_RIPEN);
        include(this.ripeTrees, body.entity, body.apples >= WORTH_THE_WALK);
        continue;
      }
      if (body.route.length > 0) advance(body, seconds);
      body.edge = Math.max(0, body.edge - seconds / SECONDS_TO_BLUNT);
      const toil = seconds / SECONDS_TO_TIRE;
      body.fatigue = body.indoors
        ? Math.max(0, body.fatigue - toil)
        : Math.min(1, body.fatigue + toil);
      if (body.indoors) continue;
      const growth = seconds / (SECONDS_TO_STARVE[body.species] ?? Infinity);
      body.hunger = Math.min(1, body.hunger + growth);
    }
    for (const ripple of this.ripples) ripple.age += seconds;
    while (this.ripples[0]?.age > 1) this.ripples.shift();
  }
}

/** Sensors and actions reach the game through the agent, so that they hold on to no village. */
export function landOf(agent: Agent): Land {
  return agent.ai.world as Land;
}

export function bodyOf(agent: Agent): Body {
  return landOf(agent).bodies.get(agent.entity)!;
}

export function smithyOf(agent: Agent): Smithy {
  return bodyOf(agent).hamlet.smithy;
}

export function hasBug(agent: Agent, bug: Bug): boolean {
  return landOf(agent).bugs.has(bug);
}

function tileNumber(column: number, row: number): number {
  return column * 4096 + row;
}

function include(group: Set<Entity>, entity: Entity, isMember: boolean): void {
  if (isMember) group.add(entity);
  else group.delete(entity);
}

function copy(from: Vector3 | undefined, out: Vector3): boolean {
  if (from === undefined) return false;
  out.x = from.x;
  out.y = from.y;
  out.z = from.z;
  return true;
}

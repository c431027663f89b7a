import type { AiSystem } from '../agents/ai-system.ts';
import type { World } from '../agents/world.ts';
import type { Entity } from '../values/value-type.ts';
import { checkGroup, Roster, type Group } from './group.ts';
import { KdTree, RANK } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import { Point } from '../agents/point.ts';

/** Where the members of a group were when it was last read. A slot is a place in the tree. */
export class SpatialIndex {
  readonly roster: Roster = new Roster();
  readonly tree: KdTree = new KdTree();
  /** The mean position of the members that have one. */
  readonly centre: Point = new Point();
  /** When it was last brought up to date. */
  round = -1;
  readonly #place = new Point();

  refresh(group: Group, ai: AiSystem): void {
    this.roster.read(group, ai);
    this.tree.reserve(this.roster.size);
    this.tree.build(this.#locateMembers(ai.world));
  }

  entityAt(slot: number): Entity {
    return this.roster.entities[this.tree.points[slot * STRIDE + RANK] | 0];
  }

  positionAt(slot: number, out: Point): Point {
    const { points } = this.tree;
    out.x = points[slot * STRIDE];
    out.y = points[slot * STRIDE + 1];
    out.z = points[slot * STRIDE + 2];
    return out;
  }

  #locateMembers(world: World): number {
    const { entities, size } = this.roster;
    const { points } = this.tree;
    const place = this.#place;
    const centre = this.centre.zero();
    let located = 0;
    for (let rank = 0; rank < size; rank++) {
      if (!place.locate(world, entities[rank])) continue;
      const at = STRIDE * located++;
      points[at] = place.x;
      points[at + 1] = place.y;
      points[at + 2] = place.z;
      points[at + RANK] = rank;
      centre.add(place);
    }
    centre.divide(located);
    return located;
  }
}

// Weak in both keys, so that a system keeps no group of a hot-reloaded module alive.
const indices = /* @__PURE__ */ new WeakMap<Group, WeakMap<AiSystem, SpatialIndex>>();

/** A sensor's way to a group's index. All those of one group reach the same one in each system. */
export class IndexedGroup {
  readonly #group: Group;
  readonly #bySystem: WeakMap<AiSystem, SpatialIndex>;

  constructor(group: Group, owner: string) {
    checkGroup(group, owner);
    this.#group = group;
    this.#bySystem = indices.get(group) ?? new WeakMap();
    indices.set(group, this.#bySystem);
  }

  /** The first call of each step brings the index up to date. */
  indexIn(ai: AiSystem): SpatialIndex {
    const index = this.#bySystem.get(ai);
    return index !== undefined && index.round === ai.round ? index : this.#refresh(ai);
  }

  #refresh(ai: AiSystem): SpatialIndex {
    const index = this.#bySystem.get(ai) ?? new SpatialIndex();
    this.#bySystem.set(ai, index);
    index.refresh(this.#group, ai);
    index.round = ai.round;
    return index;
  }
}

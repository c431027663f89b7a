import type { AiSystem } from '../agents/ai-system.ts';
import type { World } from '../agents/world.ts';
import type { Entity } from '../values/value-type.ts';
import { Roster, type Group } from './group.ts';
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
const indices = /* @__PURE__ */ new WeakMap<AiSystem, WeakMap<Group, SpatialIndex>>();

/** The one index of this group in this system. The first call of each step brings it up to date. */
export function indexOf(group: Group, ai: AiSystem): SpatialIndex {
  let byGroup = indices.get(ai);
  if (byGroup === undefined) indices.set(ai, (byGroup = new WeakMap()));
  let index = byGroup.get(group);
  if (index === undefined) byGroup.set(group, (index = new SpatialIndex()));
  if (index.round !== ai.tick) {
    index.refresh(group, ai);
    index.round = ai.tick;
  }
  return index;
}

import type { AiSystem } from '../agents/ai-system.ts';
import type { World } from '../agents/world.ts';
import type { Entity } from '../values/value-type.ts';
import { Grid } from './grid.ts';
import { checkGroup, Roster, type Group } from './group.ts';
import { KdTree, RANK } from './kd-tree.ts';
import { STRIDE } from './median-split.ts';
import { Point } from '../agents/point.ts';

/**
 * Where the members of a group were when it was last read. A member is known by its rank, its place
 * in the group. The grid and the tree are each built when a search first needs them.
 */
export class SpatialIndex {
  readonly roster: Roster = new Roster();
  /** The mean position of the members that have one. */
  readonly centre: Point = new Point();
  /** How many have one. */
  size = 0;
  /** When it was last brought up to date. */
  round = -1;
  #points = new Float64Array(0);
  /** Where each rank is in `#points`. */
  #places = new Int32Array(0);
  readonly #place = new Point();
  readonly #grid = new Grid();
  readonly #tree = new KdTree();
  #gridIsBuilt = false;
  #treeIsBuilt = false;

  get grid(): Grid {
    if (!this.#gridIsBuilt) this.#grid.build(this.#points, this.size);
    this.#gridIsBuilt = true;
    return this.#grid;
  }

  get tree(): KdTree {
    if (!this.#treeIsBuilt) this.#tree.build(this.#points, this.size);
    this.#treeIsBuilt = true;
    return this.#tree;
  }

  refresh(group: Group, ai: AiSystem): void {
    this.roster.read(group, ai);
    const room = this.roster.entities.length;
    if (room > this.#places.length) {
      this.#points = new Float64Array(room * STRIDE);
      this.#places = new Int32Array(room);
    }
    this.#gridIsBuilt = false;
    this.#treeIsBuilt = false;
    this.size = this.#locateMembers(ai.world);
  }

  entityAt(rank: number): Entity {
    return this.roster.entities[rank];
  }

  positionAt(rank: number, out: Point): Point {
    const at = this.#places[rank];
    out.x = this.#points[at];
    out.y = this.#points[at + 1];
    out.z = this.#points[at + 2];
    return out;
  }

  #locateMembers(world: World): number {
    const { entities, size } = this.roster;
    const points = this.#points;
    const place = this.#place;
    const centre = this.centre.zero();
    let located = 0;
    for (let rank = 0; rank < size; rank++) {
      if (!place.locate(world, entities[rank])) continue;
      const at = STRIDE * located++;
      this.#places[rank] = at;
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

import type { AiSystem } from '../agents/ai-system.ts';
import { describe } from '../values/describe.ts';
import { isInt, type Entity } from '../values/value-type.ts';

/** Entities: an array, a typed array, a set, or the keys of a map. */
export type Members = ArrayLike<Entity> | Iterable<Entity> | ReadonlyMap<Entity, unknown>;

/**
 * Some of the game's entities: a collection that the game keeps up to date, or a function that gives
 * one. Sensors that are given the same object share one spatial index.
 */
export type Group = Members | ((ai: AiSystem) => Members);

/** Throws unless the group can be read on every step. */
export function checkGroup(group: Group, owner: string): void {
  if (typeof group === 'function') return;
  checkMembers(group, `The group of ${owner}`);
  if ('next' in group) {
    throw new TypeError(
      `The group of ${owner} is an iterator, which can be read only once. ` +
        'Give the collection itself, or a function that returns the iterator.',
    );
  }
}

function checkMembers(members: Members, role: string): void {
  if (typeof members !== 'object' || members === null) refuse(members, role);
  if (!('length' in members || Symbol.iterator in members)) refuse(members, role);
}

function refuse(members: unknown, role: string): never {
  throw new TypeError(`${role} must be an array, a set or a map, not ${describe(members)}.`);
}

/** A group's entities, copied into an array that is used again. */
export class Roster {
  entities: Int32Array = new Int32Array(16);
  size = 0;
  #reading = 0;
  readonly #asked = new Map<Entity, { reading: number; member: boolean }>();
  readonly #addKey = (_: unknown, entity: Entity): void => this.#add(entity);

  read(group: Group, ai: AiSystem): void {
    const members = typeof group === 'function' ? group(ai) : group;
    checkMembers(members, "What a group's function returns");
    this.size = 0;
    this.#reading++;
    if ('length' in members) {
      for (let index = 0; index < members.length; index++) this.#add(members[index]);
    } else if (members instanceof Set || members instanceof Map) {
      // Unlike an iterator, forEach makes no object for each member.
      members.forEach(this.#addKey);
    } else {
      for (const entity of members) this.#add(entity as Entity);
    }
  }

  /** Every agent asks about the same few tracked entities, so each answer is kept for the step. */
  has(entity: Entity): boolean {
    let known = this.#asked.get(entity);
    if (known === undefined) this.#asked.set(entity, (known = { reading: -1, member: false }));
    if (known.reading !== this.#reading) {
      known.reading = this.#reading;
      known.member = this.size > 0 && this.entities.lastIndexOf(entity, this.size - 1) >= 0;
    }
    return known.member;
  }

  #add(entity: Entity): void {
    if (!isInt(entity)) {
      throw new TypeError(
        `A group holds entities, which are signed 32-bit ids, but this one holds ` +
          `${describe(entity)}. EntityIds gives ids to objects.`,
      );
    }
    if (this.size === this.entities.length) {
      const larger = new Int32Array(this.size * 2);
      larger.set(this.entities);
      this.entities = larger;
    }
    this.entities[this.size++] = entity;
  }
}

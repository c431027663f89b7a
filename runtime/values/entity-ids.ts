import { describe } from './describe.ts';
import type { Entity } from './value-type.ts';

const LAST_ID = 0x7fff_ffff;

/** Ids for games whose entities are objects. It never reuses an id or keeps an object alive. */
export class EntityIds<Thing extends object = object> {
  readonly #ids = new WeakMap<Thing, Entity>();
  readonly #things = new Map<Entity, WeakRef<Thing>>();
  readonly #collected = new FinalizationRegistry<Entity>((id) => this.#things.delete(id));
  #last = 0;

  /** The object's id, which it gets on first being asked about. */
  idOf(thing: Thing): Entity {
    return this.#ids.get(thing) ?? this.#assign(thing);
  }

  /** The object with this id, or `undefined` once it is released or collected. */
  objectOf(id: Entity | null | undefined): Thing | undefined {
    return this.#things.get(id as Entity)?.deref();
  }

  /** Ends an object's id, so that a pooled object comes back as a new entity. */
  release(thing: Thing): boolean {
    const id = this.#ids.get(thing);
    if (id === undefined) return false;
    this.#ids.delete(thing);
    this.#things.delete(id);
    this.#collected.unregister(thing);
    return true;
  }

  #assign(thing: Thing): Entity {
    if (Object(thing) !== thing) {
      throw new TypeError(`idOf takes an object, not ${describe(thing)}.`);
    }
    if (this.#last === LAST_ID) throw new RangeError('All 32-bit entity ids have been used.');
    const id = ++this.#last;
    this.#ids.set(thing, id);
    this.#things.set(id, new WeakRef(thing));
    this.#collected.register(thing, id, thing);
    return id;
  }
}

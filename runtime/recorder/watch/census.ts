import type { World } from '../../agents/world.ts';
import type { Entity } from '../../values/value-type.ts';
import type { UpAxis, Vector3 } from '../../values/vector.ts';
import type { Appearance } from './appearance.ts';
import type { Watchable } from './options.ts';
import { isHolder } from './place.ts';
import { classOf } from './state-names.ts';
import type { WatchedAgent } from './watched-agent.ts';

type Alias = number | string;

/** Numbers and strings are never collected, so past this many the oldest are forgotten. */
const MOST_ALIASES = 2 ** 17;

/** One life of a thing. A pooled object or a reused id has many, each with an entity of its own. */
export class Life {
  readonly entity: Entity;
  appearance: Appearance;
  name: string | undefined;
  /** What an agent is called if the game has no name for it. */
  fallbackName: string | undefined;
  alias: Alias | undefined;
  /** Undefined for a thing that is only tracked, or named by a field. */
  agent: WatchedAgent | undefined;
  isOver = false;
  readonly #thing: WeakRef<object> | Alias;

  constructor(entity: Entity, thing: object | Alias, appearance: Appearance) {
    this.entity = entity;
    this.appearance = appearance;
    this.#thing = isHolder(thing) ? new WeakRef(thing) : (thing as Alias);
  }

  /** Undefined once it has been collected. */
  get thing(): Watchable | undefined {
    return (typeof this.#thing === 'object' ? this.#thing.deref() : this.#thing) as Watchable;
  }
}

/** Gives entities to the game's things without marking them, and is the `World` that they make. */
export class Census implements World {
  up: UpAxis = 'y';
  readonly #byObject = new WeakMap<object, Life>();
  readonly #byAlias = new Map<Alias, Life>();
  /** The lives that are not over. */
  readonly #living = new Map<Entity, Life>();
  readonly #collected = new FinalizationRegistry<Entity>((id) => this.#living.delete(id));
  #last = 0;
  #aliasLimit = MOST_ALIASES;

  /** A thing's latest life. */
  lifeOf(thing: object | Alias): Life | undefined {
    return isHolder(thing) ? this.#byObject.get(thing) : this.#byAlias.get(thing as Alias);
  }

  living(entity: Entity): Life | undefined {
    return this.#living.get(entity);
  }

  /** Describes a thing. It keeps the entity by which fields already name it. */
  keep(thing: Watchable, appearance: Appearance, name: string | undefined): Life {
    const known = this.lifeOf(thing);
    const life = known?.isOver === false ? known : this.#begin(thing, appearance);
    life.appearance = appearance;
    life.name = name;
    this.#alias(life, appearance.aliasOf(thing));
    return life;
  }

  /** The entity of what a field of `namer` holds. */
  entityOf(thing: object | Alias, namer: Watchable, appearance: Appearance): Entity {
    const life = this.lifeOf(thing);
    if (life === undefined)
      return this.#begin(thing, appearance.guess(isLike(thing, namer))).entity;
    if (!life.isOver) return life.entity;
    const old = life.thing;
    if (old === undefined || life.appearance.isAlive(old) !== true) return life.entity;
    const next = this.#begin(old, life.appearance.guess(true));
    this.#alias(next, life.alias);
    return next.entity;
  }

  end(life: Life): void {
    life.isOver = true;
    life.agent = undefined;
    this.#living.delete(life.entity);
    this.#collected.unregister(life);
  }

  /** Lets go of a kind's old options, whose functions may hold a scene that is over. */
  replace(old: Appearance, next: Appearance): void {
    for (const life of [...this.#living.values(), ...this.#byAlias.values()]) {
      if (life.appearance.origin === old) life.appearance = next.guess(!isHolder(life.thing));
    }
  }

  exists(entity: Entity): boolean {
    const life = this.#living.get(entity);
    const thing = life?.thing;
    if (life === undefined || thing === undefined) return false;
    // An agent is asked as it is read.
    if (life.agent || life.appearance.isAlive(thing) !== false) return true;
    this.end(life);
    return false;
  }

  positionOf(entity: Entity, out: Vector3): boolean {
    const life = this.#living.get(entity);
    const thing = life?.thing;
    return thing !== undefined && life!.appearance.positionOf(thing, out);
  }

  facingOf(entity: Entity, out: Vector3): boolean {
    const life = this.#living.get(entity);
    const thing = life?.thing;
    return thing !== undefined && life!.appearance.facingOf(thing, out);
  }

  nameOf(entity: Entity): string | undefined {
    const life = this.#living.get(entity);
    const thing = life?.thing;
    if (life === undefined || thing === undefined) return undefined;
    const name = life.name ?? life.appearance.nameOf(thing) ?? life.fallbackName;
    if (name !== undefined) return name;
    return isHolder(thing) ? `${classOf(thing) ?? 'object'}-${entity}` : `id ${life.alias}`;
  }

  #begin(thing: object | Alias, appearance: Appearance): Life {
    const life = new Life(++this.#last, thing, appearance);
    this.#living.set(life.entity, life);
    if (isHolder(thing)) {
      this.#byObject.set(thing, life);
      this.#collected.register(thing, life.entity, life);
    } else {
      this.#alias(life, thing as Alias);
    }
    return life;
  }

  #alias(life: Life, alias: Alias | undefined): void {
    if (alias === undefined) return;
    life.alias = alias;
    this.#byAlias.delete(alias);
    this.#byAlias.set(alias, life);
    if (this.#byAlias.size > this.#aliasLimit) this.#forgetOldest();
  }

  #forgetOldest(): void {
    for (const [alias, life] of this.#byAlias) {
      if (this.#byAlias.size <= MOST_ALIASES / 2) break;
      if (life.agent) continue;
      this.#byAlias.delete(alias);
      if (!isHolder(life.thing)) this.end(life);
    }
    this.#aliasLimit = Math.max(MOST_ALIASES, this.#byAlias.size * 2);
  }
}

function isLike(thing: object | Alias, namer: Watchable): boolean {
  if (!isHolder(thing) || !isHolder(namer)) return typeof thing === typeof namer;
  return classOf(thing) !== undefined && thing.constructor === namer.constructor;
}

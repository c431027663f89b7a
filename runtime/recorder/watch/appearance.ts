import { checkFunction } from '../../values/checks.ts';
import { describe, messageOf } from '../../values/describe.ts';
import type { Vector3 } from '../../values/vector.ts';
import type { Complaints } from './complaints.ts';
import type { Looks, Watchable } from './options.ts';
import { copyVector, isHolder, isList, placeOf, type Holder, type Place } from './place.ts';

type Aspect = Exclude<keyof Looks<Watchable>, 'index'>;

/** Asks things where they are, what they are called and whether they live. It never throws. */
export class Appearance {
  /** The one that this is a guess from, or else itself. */
  readonly origin: Appearance;
  readonly #looks: Looks<Watchable>;
  readonly #places: Partial<Record<Aspect, Place>> = {};
  readonly #owner: string;
  /** Undefined where the looks are only a guess, so that a miss is nobody's mistake. */
  readonly #complaints: Complaints | undefined;
  #ofLike: Appearance | undefined;
  #ofUnlike: Appearance | undefined;

  constructor(
    looks: Looks<Watchable>,
    owner: string,
    complaints?: Complaints,
    origin?: Appearance,
  ) {
    this.origin = origin ?? this;
    this.#looks = looks;
    this.#owner = owner;
    this.#complaints = complaints;
    if (looks.index !== undefined) checkFunction(looks.index, `The index of ${owner}`);
    for (const aspect of ['position', 'facing', 'label', 'alive', 'id'] as const) {
      const source = looks[aspect];
      if (source === undefined) continue;
      this.#places[aspect] = placeOf(source, `The ${aspect} of ${owner}`, looks.index);
    }
  }

  /** The sources that the game gave. */
  get places(): Place[] {
    return Object.values(this.#places);
  }

  /**
   * The guess for a thing that nobody described. A test such as `hp > 0` would call a waypoint dead,
   * so only a thing like its namer is put to a function.
   */
  guess(isLike: boolean): Appearance {
    if (isLike) return (this.#ofLike ??= this.#guessFrom(this.#looks));
    const { position, label, alive } = this.#looks;
    const looks = { position, label, alive: typeof alive === 'string' ? alive : undefined };
    return (this.#ofUnlike ??= this.#guessFrom(looks));
  }

  positionOf(thing: Watchable, out: Vector3): boolean {
    return this.#copy('position', this.#rawPosition(thing), out);
  }

  /** Whether its position is a 2D one. Some engines' sprites have a `z` that is not a height. */
  isFlat(thing: Watchable): boolean {
    const value = this.#rawPosition(thing) as Holder;
    return value === thing || (isList(value) ? value[2] : value.z) === undefined;
  }

  facingOf(thing: Watchable, out: Vector3): boolean {
    const value = this.#ask('facing', thing);
    if (typeof value !== 'number') return this.#copy('facing', value, out);
    out.x = Math.cos(value);
    out.y = Math.sin(value);
    out.z = 0;
    return true;
  }

  nameOf(thing: Watchable): string | undefined {
    const name = this.#ask('label', thing) ?? fieldOf(thing, 'name');
    return typeof name === 'number'
      ? String(name)
      : (typeof name === 'string' && name) || undefined;
  }

  /** Undefined if the game does not say. */
  isAlive(thing: Watchable): boolean | undefined {
    const alive = this.#ask('alive', thing);
    if (alive !== undefined) return Boolean(alive);
    return fieldOf(thing, 'destroyed') === true ? false : undefined;
  }

  aliasOf(thing: Watchable): number | string | undefined {
    const id = typeof thing === 'number' ? thing : this.#ask('id', thing);
    return typeof id === 'number' || typeof id === 'string' ? id : undefined;
  }

  #guessFrom(looks: Looks<Watchable>): Appearance {
    return new Appearance(looks, this.#owner, undefined, this.origin);
  }

  #rawPosition(thing: Watchable): unknown {
    const value = this.#ask('position', thing);
    if (value !== undefined || (this.#complaints && this.#places.position)) return value;
    const position = fieldOf(thing, 'position');
    if (isHolder(position)) return position;
    return typeof fieldOf(thing, 'x') === 'number' ? thing : undefined;
  }

  #copy(aspect: Aspect, value: unknown, out: Vector3): boolean {
    if (value === undefined || value === null) return false;
    try {
      if (copyVector(value, out)) return true;
      if (this.#complaints?.has(aspect) === false)
        throw new Error(`${describe(value)} is no vector`);
    } catch (error) {
      this.#complain(aspect, error);
    }
    return false;
  }

  #ask(aspect: Aspect, thing: Watchable): unknown {
    try {
      return this.#places[aspect]?.get(thing);
    } catch (error) {
      return this.#complain(aspect, error);
    }
  }

  #complain(aspect: Aspect, error: unknown): undefined {
    const message = `The ${aspect} of ${this.#owner} cannot be read: ${messageOf(error)}.`;
    this.#complaints?.once(aspect, message);
  }
}

/** A field that the game never named. A destroyed object's getter may well throw. */
function fieldOf(thing: Watchable, name: string): unknown {
  try {
    return isHolder(thing) ? thing[name] : undefined;
  } catch {
    return undefined;
  }
}

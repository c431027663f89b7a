import type { Holder, Link } from './place.ts';

/** Hears the assignments to a property. */
export interface Ear {
  /** True if the assignment must not be made. */
  blocks(): boolean;
  assigned(): void;
}

/**
 * Comes between the game and one property, for as long as it has ears. Only the tapped object holds
 * a tap strongly, so a tap keeps nothing alive.
 */
export abstract class Tap {
  /** By the key that they listen to. */
  readonly #ears = new Map<string, Set<Ear>>();

  /** False once the game has deleted or replaced the property. */
  abstract readonly isInPlace: boolean;
  protected abstract restore(): void;

  add(key: string, ear: Ear): void {
    this.#ears.set(key, (this.#ears.get(key) ?? new Set()).add(ear));
  }

  remove(key: string, ear: Ear): void {
    const ears = this.#ears.get(key);
    if (ears?.delete(ear) && ears.size === 0) this.#ears.delete(key);
    if (this.#ears.size === 0 && this.isInPlace) this.restore();
  }

  protected hear(key: string, assign: () => void): void {
    // An ear may move to another tap as it is told.
    const ears = [...(this.#ears.get(key) ?? [])];
    if (!ears.some((ear) => ear.blocks())) assign();
    for (const ear of ears) ear.assigned();
  }
}

/** By the setter or the proxy that stands in the game's object. */
const taps = new WeakMap<object, Tap>();

/** The tap of a link, which is put in if need be. Undefined if the property cannot take one. */
export function tapOf({ holder, key, column }: Link): Tap | undefined {
  if (taps.has(holder)) return taps.get(holder);
  if (ArrayBuffer.isView(holder)) {
    return column && isAssignable(...column) ? new ColumnTap(...column) : undefined;
  }
  const own = Object.getOwnPropertyDescriptor(holder, key);
  const present = own?.set && taps.get(setterOf(own)!);
  if (present) return present;
  // An element past an array's end would lengthen it.
  const hasRoom = own ? own.configurable : Object.isExtensible(holder) && !Array.isArray(holder);
  return hasRoom && isAssignable(holder, key) ? new PropertyTap(holder, key) : undefined;
}

export function isAssignable(holder: Holder, key: PropertyKey): boolean {
  const found = descriptorOf(holder, key);
  if (found?.get ?? found?.set) return found.set !== undefined;
  return found?.writable !== false && (Object.hasOwn(holder, key) || Object.isExtensible(holder));
}

function descriptorOf(holder: object | null, key: PropertyKey): PropertyDescriptor | undefined {
  if (holder === null) return undefined;
  const own = Object.getOwnPropertyDescriptor(holder, key);
  return own ?? descriptorOf(Reflect.getPrototypeOf(holder), key);
}

function setterOf(descriptor: { set?: object } | undefined): object | undefined {
  return descriptor?.set;
}

/** An accessor in place of a property. The object's own accessors, inherited or not, still run. */
class PropertyTap extends Tap {
  readonly #holder: Holder;
  readonly #key: PropertyKey;
  readonly #setter: (value: unknown) => void;
  /** What the object would have now if it had no tap. */
  #own: PropertyDescriptor | undefined;

  constructor(holder: Holder, key: string | number) {
    super();
    this.#holder = holder;
    this.#key = key;
    this.#own = Object.getOwnPropertyDescriptor(holder, key);
    this.#setter = (value): void => this.hear(String(key), () => this.#assign(value));
    taps.set(this.#setter, this);
    Reflect.defineProperty(holder, key, {
      configurable: true,
      enumerable: this.#own?.enumerable ?? false,
      get: () => {
        const found = this.#found();
        return found?.get ? found.get.call(holder) : found?.value;
      },
      set: this.#setter,
    });
  }

  get isInPlace(): boolean {
    return setterOf(Object.getOwnPropertyDescriptor(this.#holder, this.#key)) === this.#setter;
  }

  // If the game has sealed the object since, this fails, and the tap goes on passing values through.
  protected restore(): void {
    if (this.#own === undefined) Reflect.deleteProperty(this.#holder, this.#key);
    else Reflect.defineProperty(this.#holder, this.#key, this.#own);
  }

  #found(): PropertyDescriptor | undefined {
    return this.#own ?? descriptorOf(Reflect.getPrototypeOf(this.#holder), this.#key);
  }

  #assign(value: unknown): void {
    const found = this.#found();
    if (found?.set) {
      found.set.call(this.#holder, value);
    } else if (this.#own) {
      this.#own.value = value;
    } else {
      this.#own = { value, writable: true, enumerable: true, configurable: true };
      Reflect.defineProperty(this.#holder, this.#key, { enumerable: true });
    }
  }
}

/** A typed array's elements take no accessors, so its store holds a proxy of it for a while. */
class ColumnTap extends Tap {
  readonly #store: Holder;
  readonly #name: string;
  readonly #array: Holder;
  readonly #proxy: Holder;

  constructor(store: Holder, name: string) {
    super();
    this.#store = store;
    this.#name = name;
    this.#array = store[name] as Holder;
    this.#proxy = new Proxy(this.#array, {
      get(array, key): unknown {
        const value = array[key];
        // A typed array's methods refuse a proxy as `this`.
        return typeof value === 'function' && key !== 'constructor' ? value.bind(array) : value;
      },
      set: (array, key, value): boolean => {
        this.hear(String(key), () => (array[key] = value));
        return true;
      },
    });
    taps.set(this.#proxy, this);
    store[name] = this.#proxy;
  }

  get isInPlace(): boolean {
    return this.#store[this.#name] === this.#proxy;
  }

  protected restore(): void {
    Reflect.set(this.#store, this.#name, this.#array);
  }
}

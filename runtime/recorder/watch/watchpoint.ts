import type { Field } from './field.ts';
import type { Meddling } from './host.ts';
import type { Watchable } from './options.ts';
import { tapOf, type Ear, type Tap } from './tap.ts';

interface Hold {
  readonly tap: WeakRef<Tap>;
  readonly key: string;
  readonly ear: Ear;
}

/** The taps on one field of one thing. It exists only while the debugger meddles with that field. */
export class Watchpoint {
  wanted: Meddling;
  /** True while the debugger itself assigns the field. */
  isDeaf = false;
  readonly #field: Field;
  readonly #endEar: Ear;
  /** An object on the way may be replaced even under a freeze. The value is then put into it. */
  readonly #wayEar: Ear;
  #holds: Hold[] = [];

  constructor(field: Field, wanted: Meddling, onAssigned: (wasBlocked: boolean) => void) {
    this.#field = field;
    this.wanted = wanted;
    this.#endEar = {
      blocks: () => this.wanted.frozen && !this.isDeaf,
      assigned: () => this.isDeaf || onAssigned(this.wanted.frozen),
    };
    this.#wayEar = { blocks: () => false, assigned: () => this.isDeaf || onAssigned(false) };
  }

  /** Taps the properties that lead to the field now. */
  bind(thing: Watchable): void {
    const holds: Hold[] = [];
    for (const link of this.#field.links(thing)) {
      const tap = tapOf(link);
      if (tap === undefined) continue;
      const key = String(link.key);
      const ear = link.isEnd ? this.#endEar : this.#wayEar;
      const old = this.#holds.find((one) => one.tap.deref() === tap && one.key === key);
      if (old === undefined) tap.add(key, ear);
      holds.push(old ?? { tap: new WeakRef(tap), key, ear });
    }
    this.#keepOnly(holds);
  }

  release(): void {
    this.#keepOnly([]);
  }

  #keepOnly(holds: Hold[]): void {
    for (const old of this.#holds) {
      if (!holds.includes(old)) old.tap.deref()?.remove(old.key, old.ear);
    }
    this.#holds = holds;
  }
}

import { signal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { GameIdentity } from './game.ts';
import type { Memory } from './memory.ts';

/** A list that outlives a reload. It belongs to the game of one name at one origin. */
export class RememberedList<Item> {
  readonly #items: Signal<readonly Item[]>;
  readonly #memory: Memory;
  readonly #key: string;

  constructor(memory: Memory, game: GameIdentity, topic: string, item: v.GenericSchema<Item>) {
    this.#memory = memory;
    this.#key = `boardsight:${topic}:${JSON.stringify([game.origin, game.name])}`;
    const schema = v.pipe(v.string(), v.parseJson(), v.array(item));
    const kept = v.safeParse(schema, memory.getItem(this.#key));
    this.#items = signal(kept.success ? kept.output : []);
  }

  get value(): readonly Item[] {
    return this.#items.value;
  }

  set value(items: readonly Item[]) {
    this.#memory.setItem(this.#key, JSON.stringify(items));
    this.#items.value = items;
  }
}

import { computed, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import type { BoardInfo, WorldView } from '../../runtime/protocol/world-view.ts';
import type { Condition } from '../../runtime/query/condition.ts';
import { dottedName } from '../../runtime/query/names.ts';
import type { Entity } from '../../runtime/values/value-type.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import type { GameIdentity } from './game.ts';
import type { Questions } from './questions.ts';
import { RememberedList } from './remembered.ts';
import type { Memory } from './memory.ts';
import { toggled } from './toggled.ts';

/** What a column is sorted by. Blank cells are `undefined`. */
export type Cell = string | number | undefined;

export interface KeyPlace {
  readonly board: BoardInfo;
  readonly slot: number;
}

/** How many of a condition's keys become columns by themselves. */
const MOST_FROM_CONDITION = 2;

/** The keys that the list shows as columns, by dotted name. */
export class KeyColumns {
  /** Those that were added, then the first few that the condition reads. */
  readonly shown: ReadonlySignal<readonly string[]>;
  readonly #added: RememberedList<string>;

  constructor(
    game: GameIdentity,
    memory: Memory,
    condition: ReadonlySignal<Condition | undefined>,
    questions: Questions,
  ) {
    this.#added = new RememberedList(memory, game, 'columns', v.string());
    this.shown = computed(() => {
      const read = (condition.value?.keys ?? []).filter((key) =>
        questions.vocabulary()?.words.some(({ name, role }) => name === key && role !== 'shared'),
      );
      return [...new Set([...this.#added.value, ...read.slice(0, MOST_FROM_CONDITION)])];
    });
  }

  get added(): readonly string[] {
    return this.#added.value;
  }

  toggle(name: string): void {
    this.#added.value = toggled(this.added, name);
  }
}

/** Where a dotted name leads for one agent, looking in the order that a condition does. */
export function findKey(world: WorldView, agent: BoardInfo, name: string): KeyPlace | undefined {
  const own = agent.keys.findIndex((key) => key.name === name);
  if (own >= 0) return { board: agent, slot: own };
  for (const board of [...world.variablesOf(agent), ...world.shared]) {
    const slot = board.keys.findIndex((_, at) => dottedName(board, at) === name);
    if (slot >= 0) return { board, slot };
  }
  return undefined;
}

/** A vector sorts by its length and an entity by its name. NaN, being text, follows all numbers. */
export function sortValueOf(world: WorldView, place: KeyPlace | undefined): Cell {
  const value = place && world.valueOf(place.board, place.slot);
  if (place === undefined || value === undefined || value === null) return undefined;
  const sortable = (number: number): Cell => (Number.isNaN(number) ? 'NaN' : number);
  switch (place.board.keys[place.slot].type) {
    case 'bool':
    case 'int':
    case 'float':
      return sortable(Number(value));
    case 'vector3': {
      const { x, y, z } = value as Vector3;
      return sortable(Math.hypot(x, y, z));
    }
    case 'entity':
      return world.nameOf(value as Entity) ?? (value as Entity);
    case 'symbol':
      return value as string;
  }
}

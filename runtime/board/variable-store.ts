import type { ValueType } from '../values/value-type.ts';
import { Blackboard } from './blackboard.ts';
import { changeLayout, closeBoard, moveKey } from './board-lifecycle.ts';
import type { Key } from './key.ts';
import { Layout } from './layout.ts';
import { isNotifying } from './observers.ts';

/** A variable that stands apart, as the one key of a board. That is how the debugger sees them. */
export interface Variable {
  readonly name: string;
  readonly scope: readonly string[];
  readonly board: Blackboard;
  readonly key: Key;
}

/** What scopes have in common that made the same variables in the same order. */
interface Packing {
  readonly layout: Layout;
  /** The packings with one more variable, by its type and name. */
  readonly next: Map<string, Packing>;
}

// Packings are never freed, and each new variable copies the row. Past these, variables stand apart.
const MOST_PACKINGS = 1024;
const MOST_PACKED = 32;

const empty = /* @__PURE__ */ packingOf([]);
const lone: Partial<Record<ValueType, Layout>> = {};
let packings = 0;

/**
 * Where one scope's variables live. With no debugger, the oldest are packed as the keys of one
 * board, which keeps those of 10,000 agents in the cache.
 */
export class VariableStore {
  #packing = empty;
  #packed: Blackboard | undefined;
  #apart: Map<string, Variable> | undefined;

  keyOf(name: string): Key | undefined {
    const packed = typeof name === 'string' ? this.#packing.layout.find(name) : undefined;
    return packed ?? this.#apart?.get(name)?.key;
  }

  /** The board of a variable that exists. It and the key hold until the next variable is made. */
  boardOf(name: string): Blackboard {
    return this.#apart?.get(name)?.board ?? this.#packed!;
  }

  /** Oldest first, with those that are made on the way. */
  *names(): IterableIterator<string> {
    for (let done = 0; ;) {
      const packed = this.#packing.layout.list.map(({ name }) => name);
      const left = [...packed, ...(this.#apart?.keys() ?? [])].slice(done);
      if (left.length === 0) return;
      done += left.length;
      yield* left;
    }
  }

  holds(board: Blackboard): boolean {
    return board === this.#packed || board === this.#apart?.get(board.label)?.board;
  }

  /** Makes a variable on the packed board. False if it has to stand apart. */
  pack(name: string, type: ValueType): boolean {
    // A notification that is under way goes by the keys that a new layout would replace.
    if (this.#apart !== undefined || isNotifying()) return false;
    const { layout, next } = this.#packing;
    const id = `${type} ${name}`;
    if (!next.has(id) && packings < MOST_PACKINGS && layout.list.length < MOST_PACKED) {
      packings++;
      next.set(id, packingOf([...layout.list, { name, type }]));
    }
    const packing = next.get(id);
    if (packing === undefined) return false;
    this.#packing = packing;
    if (this.#packed === undefined) this.#packed = new Blackboard(packing.layout);
    else changeLayout(this.#packed, packing.layout);
    return true;
  }

  addApart(name: string, type: ValueType, scope: readonly string[]): Variable {
    const layout = (lone[type] ??= new Layout([['', type]]));
    const variable = { name, scope, board: new Blackboard(layout), key: layout.list[0] };
    variable.board.label = name;
    (this.#apart ??= new Map()).set(name, variable);
    return variable;
  }

  /** Sets the packed variables apart, and gives them. Not for use during a notification. */
  unpack(scope: readonly string[]): Variable[] {
    const packed = this.#packed;
    if (packed === undefined) return [];
    const younger = this.apart();
    this.#apart = this.#packed = undefined;
    this.#packing = empty;
    const unpacked = packed.layout.list.map((key) => {
      const variable = this.addApart(key.name, key.type, scope);
      moveKey(packed, key, variable.board, variable.key);
      return variable;
    });
    for (const variable of younger) this.#apart!.set(variable.name, variable);
    closeBoard(packed);
    return unpacked;
  }

  apart(): Variable[] {
    return [...(this.#apart?.values() ?? [])];
  }

  close(): void {
    if (this.#packed !== undefined) closeBoard(this.#packed);
    for (const { board } of this.apart()) closeBoard(board);
  }
}

function packingOf(keys: readonly Pick<Key, 'name' | 'type'>[]): Packing {
  return { layout: new Layout(keys.map(({ name, type }) => [name, type])), next: new Map() };
}

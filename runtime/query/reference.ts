import type { BoardInfo } from '../protocol/world-view.ts';
import type { Entity, ValueType } from '../values/value-type.ts';
import type { Vector3 } from '../values/vector.ts';
import { dottedName, FIELDS, OWN_FACTS, SHARED_PREFIX, type Fact, type Field } from './names.ts';
import { EntityBox, type ConditionView, type Result } from './operand.ts';

/** Where a name leads on one board. */
interface Match {
  readonly slot: number;
  readonly type: ValueType;
  readonly field: Field | undefined;
}

/**
 * A name in a condition. It is looked for among the agent's keys, its variables, the shared boards'
 * keys and last the agent's own facts, so it means the same with or without a vocabulary.
 */
export class Reference {
  readonly name: string;
  /** Whether the last read gave an axis of a vector, which is only a 32-bit float. */
  gaveAxis = false;
  readonly #fact: Fact | undefined;
  readonly #mayBeShared: boolean;
  readonly #box = new EntityBox();
  /** By an agent's `keys`, which its kind shares, or by any other board itself. */
  readonly #matches = new WeakMap<object, Match | null>();
  /** The board on which the last match was found. */
  #board!: BoardInfo;

  constructor(name: string) {
    this.name = name;
    this.#fact = OWN_FACTS.get(name);
    this.#mayBeShared = name.includes('.');
  }

  read(view: ConditionView, agent: BoardInfo): Result {
    const match = this.#find(view, agent);
    this.gaveAxis = match?.type === 'vector3';
    if (match === null) {
      if (this.#fact === 'entity') return this.#boxed(agent.entity);
      if (this.#fact === 'id') return agent.entity;
      return this.#fact && agent[this.#fact];
    }

    const value = view.valueOf(this.#board, match.slot);
    const { type, field } = match;
    if (value === undefined) return undefined;
    if (field === undefined) {
      return type === 'entity' && value !== null ? this.#boxed(value as Entity) : value;
    }
    if (value === null) return undefined;
    if (field === 'id') return value;
    return field === 'name' ? view.nameOf(value as Entity) : (value as Vector3)[field];
  }

  isSet(view: ConditionView, agent: BoardInfo): boolean {
    return this.#find(view, agent) !== null && this.read(view, agent) !== undefined;
  }

  changed(view: ConditionView, agent: BoardInfo): boolean {
    const match = this.#find(view, agent);
    return match !== null && view.changedAt(this.#board, match.slot) === view.tick;
  }

  matchOn(board: BoardInfo): Match | null {
    const identity = board.role === 'agent' ? board.keys : board;
    let match = this.#matches.get(identity);
    if (match === undefined) {
      match = matchName(this.name, board);
      this.#matches.set(identity, match);
    }
    return match;
  }

  #find(view: ConditionView, agent: BoardInfo): Match | null {
    this.#board = agent;
    return (
      this.matchOn(agent) ??
      this.#findAmong(view.variablesOf(agent)) ??
      (this.#mayBeShared ? this.#findAmong(view.shared) : null)
    );
  }

  #findAmong(boards: readonly BoardInfo[]): Match | null {
    for (const board of boards) {
      const match = this.matchOn(board);
      if (match === null) continue;
      this.#board = board;
      return match;
    }
    return null;
  }

  #boxed(entity: Entity): EntityBox {
    this.#box.id = entity;
    return this.#box;
  }
}

/** A key that is called `home.x` wins over the `x` of a key that is called `home`. */
function matchName(wanted: string, board: BoardInfo): Match | null {
  const prefixes = board.role === 'shared' ? ['', SHARED_PREFIX] : [''];
  let match: Match | null = null;
  for (const [slot, { type }] of board.keys.entries()) {
    for (const prefix of prefixes) {
      const name = prefix + dottedName(board, slot);
      if (name === wanted) return { slot, type, field: undefined };
      const part = FIELDS[type].find(([field]) => `${name}.${field}` === wanted);
      if (part !== undefined) match = { slot, type, field: part[0] };
    }
  }
  return match;
}

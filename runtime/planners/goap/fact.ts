import type { Agent } from '../../agents/agent.ts';
import { Blackboard } from '../../board/blackboard.ts';
import type { Key } from '../../board/key.ts';
import type { Input } from '../../values/value-type.ts';
import type { KeyCondition } from '../conditions/key-condition.ts';
import { boardOf } from '../key-source.ts';

// What moving its key does to a fact. `Fact.responseTo` gives a sum of these.
export const RAISING_MEETS = 1;
export const LOWERING_MEETS = 2;
export const RAISING_UNDOES = 4;
export const LOWERING_UNDOES = 8;

const RESPONSES = {
  up: RAISING_MEETS | LOWERING_UNDOES,
  down: LOWERING_MEETS | RAISING_UNDOES,
  either: RAISING_UNDOES | LOWERING_UNDOES,
};

/** The least change of a float that counts as one, as a part of its size. */
const NUDGE = 1e-9;

/** One condition of the world state. */
export class Fact {
  readonly condition: KeyCondition;
  readonly isNumber: boolean;
  /** Whether any step raises or lowers its key. */
  isMoved = false;
  readonly #usual: number;
  /** The number that it asks its key to equal, or NaN. */
  readonly #point: number = Number.NaN;
  /** Conditions are tried here on values that the real board does not have. */
  readonly #probe: Blackboard;

  constructor(condition: KeyCondition) {
    const { key, direction } = condition;
    this.condition = condition;
    this.isNumber = key.type === 'int' || key.type === 'float';
    this.#usual = RESPONSES[direction];
    this.#point = condition.rule.point ?? Number.NaN;
    this.#probe = new Blackboard(key.layout);
    if (this.isNumber) this.#probe.set(key, 0);
  }

  holdsFor(value: Input | undefined): boolean {
    const { key, rule } = this.condition;
    const board = new Blackboard(key.layout);
    if (value !== undefined) board.set(key, value);
    return rule.test(board);
  }

  /**
   * Effects have no amounts. So a move is taken to go as far as is needed, and to undo nothing that
   * holds now with room to spare: ten ore are enough for two steps that each need and lower it.
   */
  responseTo(agent: Agent, holds: boolean): number {
    let response = this.#usual;
    if (!this.isNumber || !this.isMoved) return response;
    const board = boardOf(agent, this.condition);
    if (holds) {
      if (response & RAISING_UNDOES && this.#holdsNear(board, 1)) response ^= RAISING_UNDOES;
      if (response & LOWERING_UNDOES && this.#holdsNear(board, -1)) response ^= LOWERING_UNDOES;
    } else if (this.condition.direction === 'either') {
      if (this.#liesAhead(board, 1)) response |= RAISING_MEETS;
      if (this.#liesAhead(board, -1)) response |= LOWERING_MEETS;
    }
    return response;
  }

  #liesAhead(board: Blackboard, way: number): boolean {
    const { key } = this.condition;
    if (Number.isNaN(this.#point)) return this.#holdsNear(board, way);
    const value =
      key.type === 'int'
        ? board.getInt(key as Key<'int'>)
        : board.chunk.doubles[doubleOf(board, key)];
    return (this.#point - value) * way > 0;
  }

  /** Whether it would hold after the least move of its number. */
  #holdsNear(board: Blackboard, way: number): boolean {
    const { key, rule } = this.condition;
    const probe = this.#probe;
    if (key.type === 'int') {
      const value = board.getInt(key as Key<'int'>);
      probe.setInt(key as Key<'int'>, value + way === ((value + way) | 0) ? value + way : value);
    } else {
      const value = board.chunk.doubles[doubleOf(board, key)];
      const nudge = Number.isFinite(value) ? Math.max(1, Math.abs(value)) * NUDGE : 0;
      // The constructor has set the key, so only its number is left to change.
      probe.chunk.doubles[doubleOf(probe, key)] = value + way * nudge;
    }
    return rule.test(probe);
  }
}

/** Calls this rare are not inlined, so the accessors would box. The fact's test has checked the key. */
function doubleOf(board: Blackboard, key: Key): number {
  return (board.row + key.word) >> 1;
}

import type { Agent } from '../agents/agent.ts';
import type { Point } from '../agents/point.ts';
import type { Blackboard } from '../board/blackboard.ts';
import { Key } from '../board/key.ts';
import { describe } from '../values/describe.ts';

/**
 * Holds a place, or an entity that has one: a key of the agent's board, the name of one of its
 * variables, or the names of some scopes and then of a variable in the innermost.
 */
export type PlaceHolder = Key<'vector3'> | Key<'entity'> | string | readonly string[];

/** Reads the place that a key or a variable holds. */
export class Destination {
  readonly name: string;
  readonly #key: Key | undefined;
  readonly #path: readonly string[];
  // Made once, because an idle agent may fail for this reason on every turn.
  readonly #unset: string;

  constructor(holder: PlaceHolder) {
    if (holder instanceof Key) {
      this.#key = holder;
      this.#path = [holder.name];
    } else {
      this.#path = [holder].flat();
    }
    if (this.#path.length === 0 || this.#path.some((name) => typeof name !== 'string')) {
      throw new TypeError(`moveTo takes a key or a variable's name, not ${describe(holder)}.`);
    }
    this.name = this.#path.join('/');
    this.#unset = `"${this.name}" is unset`;
    if (this.#key !== undefined) this.#checkType(this.#key);
  }

  /** Fills `out` with the place. Returns why there is none, or else `undefined`. */
  read(agent: Agent, out: Point): string | undefined {
    if (this.#key !== undefined) return this.#readKey(agent, agent.board, this.#key, out);
    const path = this.#path;
    let scope = agent.variables;
    for (let at = 0; at < path.length - 1; at++) scope = scope.scope(path[at]);
    const name = path[path.length - 1];
    const key = scope.store.keyOf(name);
    if (key === undefined) return this.#unset;
    this.#checkType(key);
    return this.#readKey(agent, scope.store.boardOf(name), key, out);
  }

  #readKey(agent: Agent, board: Blackboard, key: Key, out: Point): string | undefined {
    if (!board.isSet(key)) return this.#unset;
    if (key.type === 'vector3') {
      const finite = board.getVector3(key as Key<'vector3'>, out).isFinite();
      return finite ? undefined : `"${this.name}" is not a finite place`;
    }
    const entity = board.getEntity(key as Key<'entity'>);
    if (entity === null) return `"${this.name}" names no entity`;
    if (out.locate(agent.ai.world, entity)) return undefined;
    return `"${this.name}" names entity ${entity}, which has no position`;
  }

  #checkType({ type }: Key): void {
    if (type !== 'vector3' && type !== 'entity') {
      throw new TypeError(
        `moveTo needs "${this.name}" to be vector3 or entity, but it is ${type}.`,
      );
    }
  }
}

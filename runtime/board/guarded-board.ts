import { describe } from '../values/describe.ts';
import type { Blackboard } from './blackboard.ts';
import { Key } from './key.ts';
import type { Layout } from './layout.ts';
import { accessorOf, CLOSED, misfit, nounOf } from './misuse.ts';
import { FLOAT } from './type-codes.ts';

/** The part of a board that decides whether a key may be used on it, and says why not. */
export class GuardedBoard {
  // A field that is not `declare`d starts as undefined, and V8 then checks its type on every use.
  /** @internal The layout's guard, or `CLOSED`. */
  declare readGuard: number;
  /** @internal */
  declare writeGuard: number;
  /** @internal Where this board's row starts, in words. */
  declare row: number;

  /** @internal */
  constructor(layout: Layout, row: number) {
    this.readGuard = layout.guard;
    this.writeGuard = layout.guard;
    this.row = row;
  }

  /**
   * @internal Where the value of a key with this type's code is: among doubles for a float, or else
   * among words. For any other key, or given the `refused` method, it throws the cause.
   *
   * The errors are worked out here so that this is too long to inline. The getters that call it then
   * stay tiny, V8 inlines those into any caller, and their numbers are never boxed.
   */
  locate(this: Blackboard, key: Key, code: number, refusal?: Refusal): number {
    if (refusal === undefined && key?.guard === this.readGuard + code) {
      return (this.row + key.word) >> +(code === FLOAT);
    }
    const { method = `get${accessorOf(code)}`, value } = refusal ?? {};
    if (!(key instanceof Key)) {
      throw new TypeError(`${method} takes a key, not ${describe(key)}. Use layout.key(name).`);
    }
    const name = this.nameOf(key);
    if (this.readGuard === CLOSED) {
      throw new Error(`${method} was called for "${name}" on the board of a removed agent.`);
    }
    if (key.layout !== this.layout) {
      throw new TypeError(
        `"${name}" is a key of another layout. Take it from this board's: board.layout.key(name).`,
      );
    }
    const fitting = method.slice(0, 3) + accessorOf(key.guard - this.readGuard);
    if (/^[gs]et./.test(method) && method !== fitting) {
      throw new TypeError(
        `"${name}" is ${nounOf(key.type)} key, but ${method} was called on it. Use ${fitting}.`,
      );
    }
    if (method === 'getVector3') {
      throw new TypeError(`getVector3 needs a vector to fill with "${name}". Or use get.`);
    }
    if (this.writeGuard === CLOSED) {
      throw new Error(
        `"${name}" is on the shared board "${this.label}", which is written only inside its ` +
          'write() or post().',
      );
    }
    throw new TypeError(misfit(name, key.type, value));
  }
}

interface Refusal {
  readonly method?: string;
  readonly value?: unknown;
}

/** Throws the reason why a board refused a call. */
export function refuse(board: Blackboard, key: Key, method: string, value?: unknown): never {
  return board.locate(key, 0, { method, value }) as never;
}

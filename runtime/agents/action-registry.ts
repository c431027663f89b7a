import { describe } from '../values/describe.ts';
import { suggest } from '../values/nearest-name.ts';
import type { AnyAction } from './action.ts';

/** The declared actions, made against one layout. */
export class ActionRegistry {
  /** The declared names, sorted. */
  readonly names: readonly string[];
  /** The actions, in the order of their names. */
  readonly list: readonly AnyAction[];
  readonly #indices: Map<string, number>;

  /** @internal */
  constructor(names: readonly string[], list: readonly AnyAction[]) {
    this.names = names;
    this.list = list;
    this.#indices = new Map(names.map((name, index) => [name, index]));
  }

  /** The action declared under this name. Throws if there is none. */
  get(name: string): AnyAction {
    const index = this.indexOf(name);
    if (index < 0) {
      throw new Error(`No action ${describe(name)} was declared.${suggest(name, this.names)}`);
    }
    return this.list[index];
  }

  /** The action's place in `list`, or -1. */
  indexOf(name: string): number {
    return this.#indices.get(name) ?? -1;
  }
}

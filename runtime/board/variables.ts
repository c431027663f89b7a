import { checkNameLength } from '../values/checks.ts';
import { describe, messageOf } from '../values/describe.ts';
import { fits, VALUE_TYPES, type Input, type Value, type ValueType } from '../values/value-type.ts';
import { Blackboard } from './blackboard.ts';
import { belongs, type Key } from './key.ts';
import { checkSpec, Layout } from './layout.ts';
import { misfit, symbolFor } from './misuse.ts';
import { checkCallback, type Observer } from './observers.ts';
import { tryEach } from './try-each.ts';

/** One variable: a board with a single key, so that it has the boards' own write path. */
export interface Variable {
  readonly name: string;
  readonly scope: readonly string[];
  readonly board: Blackboard;
  readonly key: Key;
}

const ZERO: { readonly [Type in ValueType]: Input<Type> } = {
  bool: false,
  int: 0,
  float: 0,
  vector3: { x: 0, y: 0, z: 0 },
  entity: null,
  symbol: '',
};

const layouts: Partial<Record<ValueType, Layout>> = {};

/** Keys that nobody declared, by name. A name keeps its first type. */
export class Variables {
  readonly #entries = new Map<string, Variable>();
  #scopes: Map<string, Variables> | undefined;
  /** @internal The board of the agent that has these variables. Its tracer is theirs. */
  owner: Blackboard | null = null;
  /** The names of the scopes that lead here; empty for the outermost. */
  path: readonly string[] = [];

  /** Sets a variable, which it creates if need be. False, with no change, if it does not fit. */
  set(name: string, value: Input, type?: ValueType): boolean {
    const known = this.#entries.get(name);
    const actual = known?.key.type ?? checked(name, type) ?? typeOf(value);
    if (type !== undefined && type !== actual) {
      return this.#refuse(`"${name}" has the type ${actual}, but was set as ${type}.`);
    }
    if (!fits(actual, value)) return this.#refuse(misfit(name, actual, value));
    if (typeof value === 'string') {
      try {
        symbolFor(name, value);
      } catch (error) {
        return this.#refuse(messageOf(error));
      }
    }
    const { board, key } = known ?? this.#create(name, actual);
    board.set(key, value);
    return true;
  }

  /**
   * A variable's value, or `undefined` if it is missing. Given a type, a missing variable is first
   * set to that type's zero, and one of another type gives `undefined`.
   */
  get(name: string): Value | undefined;
  get<Type extends ValueType>(name: string, type: Type): Value<Type> | undefined;
  get(name: string, type?: ValueType): Value | undefined {
    const known = this.#entries.get(name);
    if (type === undefined) return known?.board.get(known.key);
    const { board, key } = known ?? this.#create(name, checked(name, type)!);
    if (key.type !== type) return undefined;
    if (!board.isSet(key)) board.set(key, ZERO[type]);
    return board.get(key);
  }

  isSet(name: string): boolean {
    const known = this.#entries.get(name);
    return known?.board.isSet(known.key) ?? false;
  }

  /** Unsets a variable, which keeps its type and its observers. True if it was set. */
  clear(name: string): boolean {
    const known = this.#entries.get(name);
    return known?.board.clear(known.key) ?? false;
  }

  /** Clears every variable of this scope and of those inside it. */
  reset(): void {
    // An observer may remove the agent on the way, which closes the remaining boards.
    tryEach(this.all(), ({ board, key }) => belongs(key, board.writeGuard) && board.clear(key));
  }

  /** How many times the variable has changed. */
  versionOf(name: string): number {
    const known = this.#entries.get(name);
    return known?.board.versionOf(known.key) ?? 0;
  }

  /** Observes a variable. One that does not exist yet needs its type, and starts unset. */
  addObserver(
    name: string,
    callback: (variables: Variables, name: string) => void,
    options: { label?: string; type?: ValueType } = {},
  ): Observer {
    checkCallback(name, callback);
    const type = checked(name, options.type);
    const variable = this.#entries.get(name) ?? (type && this.#create(name, type));
    if (variable === undefined) {
      throw new Error(`There is no variable "${name}" to observe yet. Set it, or give { type }.`);
    }
    if (type !== undefined && type !== variable.key.type) {
      throw new TypeError(
        `"${name}" has the type ${variable.key.type}, but was observed as ${type}.`,
      );
    }
    const label = options.label ?? (callback.name || `on ${name}`);
    return variable.board.addObserver(variable.key, () => callback(this, name), label);
  }

  /** False if the handle is null or already removed. */
  removeObserver(handle: Observer | null | undefined): boolean {
    const board = handle?.board;
    if (!board || this.#entries.get(board.label)?.board !== board) return false;
    return board.removeObserver(handle);
  }

  /** The scope of this name inside this one. Equal names in two scopes never meet. */
  scope(name: string): Variables {
    let scope = (this.#scopes ??= new Map()).get(name) as Variables | undefined;
    if (scope === undefined) {
      checkName('scope', name);
      scope = new Variables();
      scope.owner = this.owner;
      scope.path = [...this.path, name];
      this.#scopes.set(name, scope);
    }
    return scope;
  }

  /** The set variables of this scope alone, oldest first. */
  *[Symbol.iterator](): IterableIterator<[string, Value]> {
    for (const { name, board, key } of this.#entries.values()) {
      const value = board.get(key);
      if (value !== undefined) yield [name, value];
    }
  }

  /** @internal One variable of this scope, for code that reads it with the typed accessors. */
  find(name: string): Variable | undefined {
    return this.#entries.get(name);
  }

  /** @internal Every variable of this scope and of those inside it. */
  *all(): IterableIterator<Variable> {
    yield* this.#entries.values();
    for (const scope of this.#scopes?.values() ?? []) yield* scope.all();
  }

  #create(name: string, type: ValueType): Variable {
    checkName('variable', name);
    const { owner } = this;
    if (owner !== null && owner.readGuard !== owner.layout.guard) {
      throw new Error(`The variable "${name}" cannot be made: its agent was removed.`);
    }
    const layout = (layouts[type] ??= new Layout([['', type]]));
    const variable = { name, scope: this.path, board: new Blackboard(layout), key: layout.list[0] };
    variable.board.label = name;
    this.#entries.set(name, variable);
    owner?.tracer?.variableAdded(owner, variable);
    return variable;
  }

  #refuse(reason: string): false {
    this.owner?.tracer?.refused(this.owner, reason);
    return false;
  }
}

function checkName(of: 'variable' | 'scope', name: string): void {
  if (typeof name !== 'string') {
    throw new TypeError(`A ${of}'s name is a string, not ${describe(name)}.`);
  }
  checkNameLength(name, of);
}

function checked(name: string, type: ValueType | undefined): ValueType | undefined {
  return type === undefined || VALUE_TYPES.includes(type) ? type : checkSpec(name, type).type;
}

function typeOf(value: Input): ValueType {
  if (typeof value === 'boolean') return 'bool';
  if (typeof value === 'string') return 'symbol';
  if (value === null) return 'entity';
  return typeof value === 'object' ? 'vector3' : 'float';
}

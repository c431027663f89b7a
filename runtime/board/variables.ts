import { checkNameLength } from '../values/checks.ts';
import { describe, messageOf } from '../values/describe.ts';
import { fits, VALUE_TYPES, type Input, type Value, type ValueType } from '../values/value-type.ts';
import type { Blackboard } from './blackboard.ts';
import type { Key } from './key.ts';
import { checkSpec } from './layout.ts';
import { misfit, symbolFor } from './misuse.ts';
import { afterNotifications, checkCallback, isNotifying, type Observer } from './observers.ts';
import { tryEach } from './try-each.ts';
import { VariableStore, type Variable } from './variable-store.ts';

const ZERO: { readonly [Type in ValueType]: Input<Type> } = {
  bool: false,
  int: 0,
  float: 0,
  vector3: { x: 0, y: 0, z: 0 },
  entity: null,
  symbol: '',
};

const NO_PATH: readonly string[] = [];

/** Keys that nobody declared, by name. A name keeps its first type. */
export class Variables {
  /** @internal */
  readonly store = new VariableStore();
  #scopes: Map<string, Variables> | undefined;
  /** @internal The board of the agent that has these variables. Its tracer is theirs. */
  owner: Blackboard | null = null;
  /** The names of the scopes that lead here; empty for the outermost. */
  path: readonly string[] = NO_PATH;

  /** Sets a variable, which it creates if need be. False, with no change, if it does not fit. */
  set(name: string, value: Input, type?: ValueType): boolean {
    const known = this.store.keyOf(name);
    const actual = known?.type ?? checked(name, type) ?? typeOf(value);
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
    const key = known ?? this.#create(name, actual);
    this.store.boardOf(name).set(key, value);
    return true;
  }

  /**
   * A variable's value, or `undefined` if it is missing. Given a type, a missing variable is first
   * set to that type's zero, and one of another type gives `undefined`.
   */
  get(name: string): Value | undefined;
  get<Type extends ValueType>(name: string, type: Type): Value<Type> | undefined;
  get(name: string, type?: ValueType): Value | undefined {
    const known = this.store.keyOf(name);
    if (type === undefined) return known && this.store.boardOf(name).get(known);
    const key = known ?? this.#create(name, checked(name, type)!);
    if (key.type !== type) return undefined;
    const board = this.store.boardOf(name);
    if (board.isSet(key)) return board.get(key);
    board.set(key, ZERO[type]);
    return this.get(name);
  }

  isSet(name: string): boolean {
    const key = this.store.keyOf(name);
    return key !== undefined && this.store.boardOf(name).isSet(key);
  }

  /** Unsets a variable, which keeps its type and its observers. True if it was set. */
  clear(name: string): boolean {
    const key = this.store.keyOf(name);
    return key !== undefined && this.store.boardOf(name).clear(key);
  }

  /** Clears every variable of this scope and of those inside it. */
  reset(): void {
    // An observer may remove the agent on the way, which closes the remaining boards.
    tryEach(this.#everyScope(), (scope) => {
      tryEach(scope.store.names(), (name) => this.#isOpen() && scope.clear(name));
    });
  }

  /** How many times the variable has changed. */
  versionOf(name: string): number {
    const key = this.store.keyOf(name);
    return key === undefined ? 0 : this.store.boardOf(name).versionOf(key);
  }

  /** Observes a variable. One that does not exist yet needs its type, and starts unset. */
  addObserver(
    name: string,
    callback: (variables: Variables, name: string) => void,
    options: { label?: string; type?: ValueType } = {},
  ): Observer {
    checkCallback(name, callback);
    const type = checked(name, options.type);
    const key = this.store.keyOf(name) ?? (type && this.#create(name, type));
    if (key === undefined) {
      throw new Error(`There is no variable "${name}" to observe yet. Set it, or give { type }.`);
    }
    if (type !== undefined && type !== key.type) {
      throw new TypeError(`"${name}" has the type ${key.type}, but was observed as ${type}.`);
    }
    const label = options.label ?? (callback.name || `on ${name}`);
    return this.store.boardOf(name).addObserver(key, () => callback(this, name), label);
  }

  /** False if the handle is null or already removed. */
  removeObserver(handle: Observer | null | undefined): boolean {
    const board = handle?.board;
    return !!board && this.store.holds(board) && board.removeObserver(handle);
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
    for (const name of this.store.names()) {
      const value = this.get(name);
      if (value !== undefined) yield [name, value];
    }
  }

  /**
   * @internal For a debugger: every variable of this scope and of those inside it, each on a board
   * of its own. Those that cannot move during a notification are reported as added after it.
   */
  all(): Variable[] {
    return [...this.#everyScope()].flatMap((scope) => {
      if (isNotifying()) afterNotifications(() => scope.#unpackLate());
      else scope.store.unpack(scope.path);
      return scope.store.apart();
    });
  }

  /** @internal Ends every variable, as its agent is removed. */
  close(): void {
    for (const scope of this.#everyScope()) scope.store.close();
  }

  *#everyScope(): IterableIterator<Variables> {
    yield this;
    for (const scope of this.#scopes?.values() ?? []) yield* scope.#everyScope();
  }

  #unpackLate(): void {
    if (!this.#isOpen()) return;
    for (const variable of this.store.unpack(this.path)) this.#announce(variable);
  }

  #isOpen(): boolean {
    return this.owner === null || this.owner.readGuard === this.owner.layout.guard;
  }

  #create(name: string, type: ValueType): Key {
    checkName('variable', name);
    if (!this.#isOpen()) {
      throw new Error(`The variable "${name}" cannot be made: its agent was removed.`);
    }
    if (this.owner?.tracer || !this.store.pack(name, type)) {
      this.#announce(this.store.addApart(name, type, this.path));
    }
    return this.store.keyOf(name)!;
  }

  #announce(variable: Variable): void {
    this.owner?.tracer?.variableAdded(this.owner, variable);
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

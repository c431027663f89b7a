import { describe } from '../values/describe.ts';
import { symbolName, type SymbolId } from '../values/symbol.ts';
import type { Entity, Input, Value, ValueType } from '../values/value-type.ts';
import type { Vector3, VectorLike } from '../values/vector.ts';
import { BoardRow } from './board-row.ts';
import { belongs, type Key } from './key.ts';
import { Layout, type Schema } from './layout.ts';
import { refuse, refuseTyped, symbolFor } from './misuse.ts';
import { checkCallback, Observer, type ObserverCallback } from './observers.ts';
import { OBSERVED, SET, VERSION_SHIFT } from './status-word.ts';
import { tryEach } from './try-each.ts';
import { BOOL, ENTITY, FLOAT, INT, SYMBOL, VECTOR3 } from './type-codes.ts';

/**
 * One value for each key of a layout. The typed accessors allocate nothing. Every setter returns
 * true if it changed the key.
 */
export class Blackboard<S extends Schema = Schema> extends BoardRow {
  /** @internal */
  firstObserver: Observer | null = null;
  /** @internal The name of the shared board or the variable that this board holds. */
  label = '';
  layout: Layout<S>;

  constructor(layout: Layout<S>) {
    if (!(layout instanceof Layout)) {
      throw new TypeError(`A board takes the result of defineLayout, not ${describe(layout)}.`);
    }
    super(layout);
    this.layout = layout;
  }

  // V8 inlines about 900 bytes of bytecode into a caller, and a double that crosses a call which is
  // not inlined is boxed. So the getters are as short as can be, and the setters only pass on to
  // `write`, which is too long to be inlined and use that allowance up.

  getBool(key: Key<'bool'>): boolean {
    if (key?.guard !== this.readGuard + BOOL) this.refuseRead(key, BOOL);
    return this.words[this.row + key.word] !== 0;
  }

  getInt(key: Key<'int'>): number {
    if (key?.guard !== this.readGuard + INT) this.refuseRead(key, INT);
    return this.words[this.row + key.word];
  }

  getFloat(key: Key<'float'>): number {
    return this.doubles[this.doubleIndexOf(key)];
  }

  /** Fills `out` and returns it. */
  getVector3<Out extends Vector3>(key: Key<'vector3'>, out: Out): Out {
    if (key?.guard !== this.readGuard + VECTOR3 || !out) this.refuseRead(key, VECTOR3);
    const floats = this.chunk.floats;
    const at = this.row + key.word;
    out.x = floats[at];
    out.y = floats[at + 1];
    out.z = floats[at + 2];
    if ((this.words[this.row + key.index] & SET) === 0) this.tracer?.readUnset(this, key);
    return out;
  }

  getEntity(key: Key<'entity'>): Entity | null {
    if (key?.guard !== this.readGuard + ENTITY) this.refuseRead(key, ENTITY);
    const at = this.row + key.word;
    return this.words[at + 1] === 0 ? null : this.words[at];
  }

  getSymbol(key: Key<'symbol'>): SymbolId {
    return this.chunk.symbols[this.symbolIndexOf(key)] as SymbolId;
  }

  setBool(key: Key<'bool'>, value: boolean): boolean {
    return this.write(key, BOOL, value);
  }

  setInt(key: Key<'int'>, value: number): boolean {
    return this.write(key, INT, value);
  }

  setVector3(key: Key<'vector3'>, value: VectorLike): boolean {
    return this.write(key, VECTOR3, value);
  }

  setEntity(key: Key<'entity'>, value: Entity | null): boolean {
    return this.write(key, ENTITY, value);
  }

  /** A key's value, with a symbol as its name, or `undefined` when it is unset. */
  get<Type extends ValueType>(key: Key<Type>): Value<Type> | undefined {
    const code = key?.guard - this.readGuard;
    if (!(code >= 0 && code <= SYMBOL)) refuse(this, key, 'get');
    if ((this.words[this.row + key.index] & SET) === 0) return undefined;
    let value: Value;
    if (code === FLOAT) value = this.getFloat(key as Key<'float'>);
    else if (code === BOOL) value = this.getBool(key as Key<'bool'>);
    else if (code === INT) value = this.getInt(key as Key<'int'>);
    else if (code === ENTITY) value = this.getEntity(key as Key<'entity'>);
    else if (code === SYMBOL) value = symbolName(this.getSymbol(key as Key<'symbol'>));
    else value = this.getVector3(key as Key<'vector3'>, { x: 0.5, y: 0.5, z: 0.5 });
    return value as Value<Type>;
  }

  /** Sets a key of any type. A symbol is given by its name. */
  set<Type extends ValueType>(key: Key<Type>, value: Input<NoInfer<Type>>): boolean {
    const code = key?.guard - this.writeGuard;
    if (code === SYMBOL && typeof value === 'string') {
      return this.setSymbol(key as Key<'symbol'>, symbolFor(key.name, value));
    }
    if (code === FLOAT) return this.setFloat(key as Key<'float'>, value as number);
    if (!(code >= 0 && code < SYMBOL)) refuse(this, key, 'set', value);
    return this.write(key, code, value);
  }

  isSet(key: Key): boolean {
    return (this.statusOf(key, 'isSet') & SET) !== 0;
  }

  /** How many times the key has changed. */
  versionOf(key: Key): number {
    return this.statusOf(key, 'versionOf') >>> VERSION_SHIFT;
  }

  /** Clears every key, even if an observer throws on the way. Observers stay. */
  reset(): void {
    const { layout, writeGuard } = this;
    // An observer may remove or reload the agent on the way, which ends these keys.
    tryEach(layout.list, (key) => this.writeGuard === writeGuard && this.clear(key));
  }

  /** Calls back during each write that changes the key. The label names it in the debugger. */
  addObserver<K extends Key>(key: K, callback: ObserverCallback<K>, label?: string): Observer {
    this.statusOf(key, 'addObserver');
    checkCallback(key.name, callback);
    const name = label ?? (callback.name || `on ${key.name}`);
    return this.attach(new Observer(key, callback as ObserverCallback, name));
  }

  /** @internal Adds an observer that was made for one of this board's keys. */
  attach(observer: Observer): Observer {
    observer.link(this, observer.key);
    this.words[this.row + observer.key.index] |= OBSERVED;
    this.tracer?.observerAdded(this, observer);
    return observer;
  }

  /** False if the handle is null, another board's, or already removed. */
  removeObserver(handle: Observer | null | undefined): boolean {
    if (handle?.board !== this) return false;
    handle.unlink(this);
    let other = this.firstObserver;
    while (other !== null && other.key !== handle.key) other = other.next;
    if (other === null) this.words[this.row + handle.key.index] &= ~OBSERVED;
    this.tracer?.observerRemoved(this, handle);
    return true;
  }

  /** @internal What errors call a key. A variable's key has no name of its own. */
  nameOf(key: Key): string {
    return key.name || this.label;
  }

  // V8 inlines a function of up to 27 bytes first. So the two getters whose numbers could be boxed
  // are one expression each, and these do the rest.
  private doubleIndexOf(key: Key<'float'>): number {
    if (key?.guard !== this.readGuard + FLOAT) this.refuseRead(key, FLOAT);
    return (this.row + key.word) >> 1;
  }

  private symbolIndexOf(key: Key<'symbol'>): number {
    if (key?.guard !== this.readGuard + SYMBOL) this.refuseRead(key, SYMBOL);
    return this.row + key.word;
  }

  private refuseRead(key: Key, code: number): never {
    refuseTyped(this, key, 'get', code);
  }

  private statusOf(key: Key, method: string): number {
    if (!belongs(key, this.readGuard)) refuse(this, key, method);
    return this.words[this.row + key.index];
  }
}

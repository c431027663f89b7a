import { describe } from '../values/describe.ts';
import { offered, offerNumber, stageFloat, stageSymbol } from '../values/offered.ts';
import { symbolName, type SymbolId } from '../values/symbol.ts';
import type { Entity, Input, Value, ValueType } from '../values/value-type.ts';
import { isInt, isVector } from '../values/value-type.ts';
import type { Vector3, VectorLike } from '../values/vector.ts';
import { staged, stageEntity, stageVector, valueAt } from '../values/words.ts';
import { belongs, type Key } from './key.ts';
import { Layout, type Schema } from './layout.ts';
import { refuse, symbolFor } from './misuse.ts';
import { checkCallback, notify, Observer, type ObserverCallback } from './observers.ts';
import type { Chunk } from './rows.ts';
import { OBSERVED, SET, VERSION_SHIFT } from './status-word.ts';
import type { Tracer } from './tracer.ts';
import { tryEach } from './try-each.ts';

// The types' codes: their places in VALUE_TYPES.
const BOOL = 0;
const INT = 1;
const FLOAT = 2;
const VECTOR3 = 3;
const ENTITY = 4;
const SYMBOL = 5;

/**
 * One value for each key of a layout. The typed accessors allocate nothing. Every setter returns
 * true if it changed the key.
 */
export class Blackboard<S extends Schema = Schema> {
  /** @internal The layout's guard, or `CLOSED`. */
  readGuard: number;
  /** @internal */
  writeGuard: number;
  /** @internal */
  words: Int32Array;
  /** @internal Where this board's row starts in `words`. */
  row: number;
  /** @internal */
  chunk: Chunk;
  /** @internal */
  tracer: Tracer | null = null;
  /** @internal The tracer's number for this board. */
  traceCell = 0;
  /** @internal */
  firstObserver: Observer | null = null;
  /** @internal The name of the shared board or the variable that this board holds. */
  label = '';
  /** Moves whenever any key changes. */
  version = 0;
  layout: Layout<S>;

  constructor(layout: Layout<S>) {
    if (!(layout instanceof Layout)) {
      throw new TypeError(`A board takes the result of defineLayout, not ${describe(layout)}.`);
    }
    const { chunk, start } = layout.rows.take();
    this.readGuard = layout.guard;
    this.writeGuard = layout.guard;
    this.words = chunk.words;
    this.row = start;
    this.chunk = chunk;
    this.layout = layout;
  }

  getBool(key: Key<'bool'>): boolean {
    if (key?.guard !== this.readGuard + BOOL) refuse(this, key, 'getBool');
    return this.words[this.row + key.word] !== 0;
  }

  getInt(key: Key<'int'>): number {
    if (key?.guard !== this.readGuard + INT) refuse(this, key, 'getInt');
    return this.words[this.row + key.word];
  }

  getFloat(key: Key<'float'>): number {
    return this.chunk.doubles[this.doubleIndexOf(key)];
  }

  /** Fills `out` and returns it. */
  getVector3<Out extends Vector3>(key: Key<'vector3'>, out: Out): Out {
    if (key?.guard !== this.readGuard + VECTOR3 || out === undefined)
      refuse(this, key, 'getVector3');
    const { floats } = this.chunk;
    const at = this.row + key.word;
    out.x = floats[at];
    out.y = floats[at + 1];
    out.z = floats[at + 2];
    if ((this.words[this.row + key.index] & SET) === 0) this.tracer?.readUnset(this, key);
    return out;
  }

  getEntity(key: Key<'entity'>): Entity | null {
    if (key?.guard !== this.readGuard + ENTITY) refuse(this, key, 'getEntity');
    const at = this.row + key.word;
    return this.words[at + 1] === 0 ? null : this.words[at];
  }

  getSymbol(key: Key<'symbol'>): SymbolId {
    return (this.words[this.symbolIndexOf(key)] >>> 0) as SymbolId;
  }

  setBool(key: Key<'bool'>, value: boolean): boolean {
    if (key?.guard !== this.writeGuard + BOOL || typeof value !== 'boolean') {
      refuse(this, key, 'setBool', value);
    }
    staged[0] = +value;
    return this.commit(key);
  }

  setInt(key: Key<'int'>, value: number): boolean {
    if (key?.guard !== this.writeGuard + INT || !isInt(value)) refuse(this, key, 'setInt', value);
    staged[0] = value;
    return this.commit(key);
  }

  setFloat(key: Key<'float'>, value: number): boolean {
    return this.commitFloat(key, offerNumber(value));
  }

  setVector3(key: Key<'vector3'>, value: VectorLike): boolean {
    if (key?.guard !== this.writeGuard + VECTOR3 || !isVector(value)) {
      refuse(this, key, 'setVector3', value);
    }
    stageVector(value);
    return this.commit(key);
  }

  setEntity(key: Key<'entity'>, value: Entity | null): boolean {
    if (key?.guard !== this.writeGuard + ENTITY || (value !== null && !isInt(value))) {
      refuse(this, key, 'setEntity', value);
    }
    stageEntity(value);
    return this.commit(key);
  }

  setSymbol(key: Key<'symbol'>, value: SymbolId): boolean {
    return this.commitSymbol(key, offerNumber(value));
  }

  /** A key's value, with a symbol as its name, or `undefined` when it is unset. */
  get<Type extends ValueType>(key: Key<Type>): Value<Type> | undefined {
    if ((this.statusOf(key, 'get') & SET) === 0) return undefined;
    return valueAt(key.type, this.words, this.row + key.word, symbolName) as Value<Type>;
  }

  /** Sets a key of any type. A symbol is given by its name. */
  set<Type extends ValueType>(key: Key<Type>, value: Input<NoInfer<Type>>): boolean {
    switch (key?.guard - this.writeGuard) {
      case BOOL:
        return this.setBool(key as Key<'bool'>, value as boolean);
      case INT:
        return this.setInt(key as Key<'int'>, value as number);
      case FLOAT:
        return this.setFloat(key as Key<'float'>, value as number);
      case VECTOR3:
        return this.setVector3(key as Key<'vector3'>, value as VectorLike);
      case ENTITY:
        return this.setEntity(key as Key<'entity'>, value as Entity | null);
      case SYMBOL:
        if (typeof value !== 'string') break;
        return this.setSymbol(key as Key<'symbol'>, symbolFor(key.name, value));
    }
    return refuse(this, key, 'set', value);
  }

  isSet(key: Key): boolean {
    return (this.statusOf(key, 'isSet') & SET) !== 0;
  }

  /** How many times the key has changed. */
  versionOf(key: Key): number {
    return this.statusOf(key, 'versionOf') >>> VERSION_SHIFT;
  }

  /** Unsets and zeroes a key. True if it was set. */
  clear(key: Key): boolean {
    if (!belongs(key, this.writeGuard)) refuse(this, key, 'clear');
    const { words, row } = this;
    const status = words[row + key.index];
    const changed = (status & SET) !== 0;
    if (changed) {
      words[row + key.index] = (status & ~SET) + (1 << VERSION_SHIFT);
      for (let word = 0; word < key.width; word++) words[row + key.word + word] = 0;
      this.version++;
    }
    this.tracer?.cleared(this, key, changed);
    if (changed && (status & OBSERVED) !== 0) notify(this, key);
    return changed;
  }

  /** Clears every key, even if an observer throws on the way. Observers stay. */
  reset(): void {
    const { layout, writeGuard } = this;
    // An observer may remove or reload the agent on the way, which ends these keys.
    tryEach(layout.list, (key) => this.writeGuard === writeGuard && this.clear(key));
  }

  /** Calls back during each write that changes the key. The label names it in the debugger. */
  addObserver<K extends Key>(key: K, callback: ObserverCallback<K>, label?: string): Observer {
    const status = this.statusOf(key, 'addObserver');
    checkCallback(key.name, callback);
    this.words[this.row + key.index] = status | OBSERVED;
    const name = label ?? (callback.name || `on ${key.name}`);
    const observer = new Observer(this, key, callback as ObserverCallback, name);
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

  /**
   * @internal The one write path: stores the staged value under a key that was already checked.
   * Whether a write changes anything is often unpredictable, so nothing branches on that alone.
   */
  commit(key: Key): boolean {
    const { words, row } = this;
    const { index, width } = key;
    const at = row + key.word;
    const status = words[row + index];

    let difference = (~status & SET) | (words[at] ^ staged[0]);
    words[at] = staged[0];
    if (width > 1) {
      difference |= words[at + 1] ^ staged[1];
      words[at + 1] = staged[1];
      if (width > 2) {
        difference |= words[at + 2] ^ staged[2];
        words[at + 2] = staged[2];
      }
    }
    const changed = +(difference !== 0);
    words[row + index] = (status | SET) + (changed << VERSION_SHIFT);
    this.version += changed;

    if (this.tracer !== null) this.tracer.wrote(this, key, changed);
    if ((status & (changed * OBSERVED)) !== 0) notify(this, key);
    return changed !== 0;
  }

  /** @internal What errors call a key. A variable's key has no name of its own. */
  nameOf(key: Key): string {
    return key.name || this.label;
  }

  // Doubles and most symbols are boxed when they cross a call, and a large caller inlines only the
  // tiniest functions. So their four accessors are one expression each, and these do the work.
  private doubleIndexOf(key: Key<'float'>): number {
    if (key?.guard !== this.readGuard + FLOAT) refuse(this, key, 'getFloat');
    return (this.row + key.word) >> 1;
  }

  private symbolIndexOf(key: Key<'symbol'>): number {
    if (key?.guard !== this.readGuard + SYMBOL) refuse(this, key, 'getSymbol');
    return this.row + key.word;
  }

  private commitFloat(key: Key<'float'>, rest: unknown): boolean {
    if (key?.guard !== this.writeGuard + FLOAT || rest !== 0) refuse(this, key, 'setFloat', rest);
    stageFloat();
    return this.commit(key);
  }

  private commitSymbol(key: Key<'symbol'>, rest: unknown): boolean {
    if (key?.guard !== this.writeGuard + SYMBOL || rest !== 0 || !stageSymbol()) {
      refuse(this, key, 'setSymbol', rest === 0 ? offered[0] : rest);
    }
    return this.commit(key);
  }

  private statusOf(key: Key, method: string): number {
    if (!belongs(key, this.readGuard)) refuse(this, key, method);
    return this.words[this.row + key.index];
  }
}

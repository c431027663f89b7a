import { RECENT_MASK, recentIds, symbolName, type SymbolId } from '../values/symbol.ts';
import type { VectorLike } from '../values/vector.ts';
import type { Blackboard } from './blackboard.ts';
import { belongs, type Key } from './key.ts';
import type { Layout } from './layout.ts';
import { refuse, refuseTyped } from './misuse.ts';
import { notify } from './observers.ts';
import type { Chunk } from './rows.ts';
import { OBSERVED, SET, VERSION_SHIFT } from './status-word.ts';
import type { Tracer } from './tracer.ts';
import { BOOL, ENTITY, FLOAT, INT, SYMBOL, TYPE_MASK, VECTOR3 } from './type-codes.ts';

// Equal values always get equal words (one zero, one NaN), so a change is a difference in bits.
const NAN_HIGH_WORD = 0x7ff8_0000;
const MINUS_ZERO = -0x8000_0000;
const NAN_FLOAT = 0x7fc0_0000;

const BOOLEANS = [false, true];

const bits = new Int32Array(4);
const asDouble = new Float64Array(bits.buffer);
const asFloats = new Float32Array(bits.buffer);

/** The float or the symbol on its way to `write`, which would be boxed if it were passed. */
class Offer {
  number: unknown = 0.5;
}
const offer = new Offer();

/** A board's place in its layout's memory, and the one path by which that is written. */
export class BoardRow {
  // A field that is not `declare`d starts as undefined, and V8 then checks its type on every use.
  /** @internal The layout's guard, or `CLOSED`. */
  declare readGuard: number;
  /** @internal */
  declare writeGuard: number;
  /** @internal Where this board's row starts in `words`. */
  declare row: number;
  /** @internal */
  declare words: Int32Array;
  /** @internal */
  declare doubles: Float64Array;
  /** @internal */
  declare chunk: Chunk;
  /** @internal */
  tracer: Tracer | null = null;
  /** @internal The tracer's number for this board. */
  traceCell = 0;
  /** Moves whenever any key changes. */
  version = 0;

  /** @internal */
  constructor(layout: Layout) {
    const { chunk, start } = layout.rows.take();
    this.readGuard = layout.guard;
    this.writeGuard = layout.guard;
    this.row = start;
    this.words = chunk.words;
    this.doubles = chunk.doubles;
    this.chunk = chunk;
  }

  // V8 inlines a function of up to 27 bytes of bytecode into any caller. Keep these two that short,
  // also where no bundler has turned the codes into literals.
  setFloat(this: Blackboard, key: Key<'float'>, value: number): boolean {
    offer.number = value;
    return this.write(key, 2 satisfies typeof FLOAT);
  }

  setSymbol(this: Blackboard, key: Key<'symbol'>, value: SymbolId): boolean {
    offer.number = value;
    return this.write(key, 5 satisfies typeof SYMBOL);
  }

  /**
   * @internal Checks and stores a value, and says whether it changed the key.
   *
   * It is one long function on purpose. V8 inlines nothing this long, which leaves the caller's
   * allowance for the getters, and it would not inline helpers into the rarer cases. Whether a write
   * changes anything is often unpredictable, so nothing branches on that, nor on a bool's value.
   */
  write(this: Blackboard, key: Key, code: number, value?: unknown): boolean {
    // Catching costs nothing, where testing for a missing key would cost two branches.
    try {
      if (key.guard !== ((this.writeGuard + (code & TYPE_MASK)) | 0)) throw key;
    } catch {
      refuseWrite(this, key, code, value);
    }
    const { words, row } = this;
    const at = (row + key.word) | 0;
    const statusAt = (row + key.index) | 0;
    const status = words[statusAt];
    let difference = ~status & SET;
    let first = 0;
    let second = 0;
    let third = 0;

    switch (code | 0) {
      case BOOL:
        first = +(value === true);
        if (first + +(value === false) === 0) refuseWrite(this, key, code, value);
        break;
      case INT:
        if (typeof value !== 'number' || (value | 0) !== value) refuseWrite(this, key, code, value);
        first = value | 0;
        break;
      case FLOAT: {
        const { number } = offer;
        if (typeof number !== 'number') refuseWrite(this, key, code, value);
        // Adding 0 turns -0 into 0.
        asDouble[0] = number + 0;
        if (number !== number) {
          bits[0] = 0;
          bits[1] = NAN_HIGH_WORD;
        }
        first = bits[0];
        second = bits[1];
        difference |= words[at + 1] ^ second;
        words[at + 1] = second;
        break;
      }
      case VECTOR3: {
        if (value === undefined || value === null) refuseWrite(this, key, code, value);
        const { x, y, z = 0 } = value as VectorLike;
        if (typeof x !== 'number' || typeof y !== 'number' || typeof z !== 'number') {
          refuseWrite(this, key, code, value);
        }
        asFloats[0] = x;
        asFloats[1] = y;
        asFloats[2] = z;
        first = bits[0];
        second = bits[1];
        third = bits[2];
        if (first === MINUS_ZERO || x !== x) first = first === MINUS_ZERO ? 0 : NAN_FLOAT;
        if (second === MINUS_ZERO || y !== y) second = second === MINUS_ZERO ? 0 : NAN_FLOAT;
        if (third === MINUS_ZERO || z !== z) third = third === MINUS_ZERO ? 0 : NAN_FLOAT;
        difference |= (words[at + 1] ^ second) | (words[at + 2] ^ third);
        words[at + 1] = second;
        words[at + 2] = third;
        break;
      }
      case ENTITY: {
        second = +(value !== null);
        if (value !== null) {
          if (typeof value !== 'number' || (value | 0) !== value)
            refuseWrite(this, key, code, value);
          first = value | 0;
        }
        difference |= words[at + 1] ^ second;
        words[at + 1] = second;
        break;
      }
      case SYMBOL: {
        const { number } = offer;
        if (typeof number !== 'number') refuseWrite(this, key, code, value);
        first = number | 0;
        if (recentIds[first & RECENT_MASK] !== number) return writeRareSymbol(this, key);
        break;
      }
      default: {
        const from = (value as BoardRow).row + key.word;
        const source = (value as BoardRow).words;
        first = source[from];
        if (key.width === 1) break;
        second = source[from + 1];
        difference |= words[at + 1] ^ second;
        words[at + 1] = second;
        if (key.width === 2) break;
        third = source[from + 2];
        difference |= words[at + 2] ^ third;
        words[at + 2] = third;
      }
    }
    difference |= words[at] ^ (first | 0);
    words[at] = first | 0;

    const changed = (difference | (0 - difference)) >>> 31;
    words[statusAt] = (status | SET) + (changed << VERSION_SHIFT);
    this.version += changed;
    if (this.tracer !== null)
      this.tracer.wrote(this, key, changed, first | 0, second | 0, third | 0);
    if ((status & (changed * OBSERVED)) !== 0) notify(this, key, key.width);
    return BOOLEANS[changed];
  }

  /** Unsets and zeroes a key. True if it was set. */
  clear(this: Blackboard, key: Key): boolean {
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
    if (changed && (status & OBSERVED) !== 0) notify(this, key, 0);
    return changed;
  }
}

function refuseWrite(board: Blackboard, key: Key, code: number, value: unknown): never {
  const given = code === FLOAT || code === SYMBOL ? offer.number : value;
  refuseTyped(board, key, 'set', code & TYPE_MASK, given);
}

/** Looking a symbol up makes it recent. */
function writeRareSymbol(board: Blackboard, key: Key): boolean {
  const id = offer.number as number;
  if (symbolName(id) === undefined) refuseWrite(board, key, SYMBOL, id);
  return BoardRow.prototype.write.call(board, key, SYMBOL);
}

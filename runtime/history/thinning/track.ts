import type { KeyInfo } from '../../protocol/world-view.ts';
import { doubleAt, WIDTH } from '../../values/words.ts';
import { isDoubleNaN, isVectorNaN } from '../nan-at.ts';

/** What findings tell apart in a number. A change from one to another is never thinned away. */
export const Standing = { unset: 0, usual: 1, outOfRange: 2, notANumber: 3 } as const;

/** A board, a key, or an entity's position or facing, as the thinned segment knows it. */
export class Track {
  /** The cell, or the entity's number. */
  number = 0;
  /** The width of an int, a float or a vector, which tells them apart. 0 for all that is no number. */
  declare readonly numberWidth: number;
  declare readonly range: KeyInfo['range'];
  declare readonly board: Track;
  /** True for a board that was removed or reloaded. */
  ended = false;
  standing: number = Standing.unset;
  writer = 0;
  changedTick = -1;
  readTick = -1;
  /** The header of the newest event that was held back, or 0; then its words. */
  held = 0;
  first = 0;
  second = 0;
  third = 0;

  constructor(key?: KeyInfo, board?: Track) {
    const type = key?.type;
    const isNumber = type === 'int' || type === 'float' || type === 'vector3';
    this.numberWidth = isNumber ? WIDTH[type] : 0;
    this.range = key?.range;
    this.board = board ?? this;
  }

  /** Readies it for a new thinned segment. */
  reset(number: number): this {
    this.number = number;
    this.ended = false;
    this.standing = Standing.unset;
    this.writer = 0;
    this.changedTick = -1;
    this.readTick = -1;
    this.held = 0;
    return this;
  }

  /** The standing of the number whose words start at `at`. */
  standingOf(words: Int32Array, at: number): number {
    const { numberWidth, range } = this;
    if (numberWidth === 3) return isVectorNaN(words, at) ? Standing.notANumber : Standing.usual;
    if (numberWidth === 2 && isDoubleNaN(words, at)) return Standing.notANumber;
    if (range === undefined) return Standing.usual;
    const value = numberWidth === 2 ? doubleAt(words, at) : words[at];
    return value < range[0] || value > range[1] ? Standing.outOfRange : Standing.usual;
  }
}

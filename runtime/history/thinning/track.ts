import type { KeyInfo } from '../../protocol/world-view.ts';
import { doubleAt, floatAt } from '../../values/words.ts';

/** What findings tell apart in a number. A change from one to another is never thinned away. */
export const Standing = { unset: 0, usual: 1, outOfRange: 2, notANumber: 3 } as const;

/** A board, a key, or an entity's position or facing, as the thinned segment knows it. */
export class Track {
  /** The cell, or the entity's number. */
  number = 0;
  /** Only for a key that holds an int, a float or a vector. */
  readonly numeric: KeyInfo | undefined;
  readonly board: Track;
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
    this.numeric = ['int', 'float', 'vector3'].includes(key?.type ?? '') ? key : undefined;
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
}

/** The standing of the number whose words start at `at`. */
export function standingOf({ type, range }: KeyInfo, words: Int32Array, at: number): number {
  let value = words[at];
  if (type === 'float') value = doubleAt(words, at);
  if (type === 'vector3')
    value = floatAt(words, at) + floatAt(words, at + 1) + floatAt(words, at + 2);
  if (Number.isNaN(value)) return Standing.notANumber;
  const isOut = range !== undefined && type !== 'vector3' && (value < range[0] || value > range[1]);
  return isOut ? Standing.outOfRange : Standing.usual;
}

import type { BoardInfo, KeyInfo } from '../../protocol/world-view.ts';
import type { Entity } from '../../values/value-type.ts';
import { Flips } from './flips.ts';
import type { Span } from './ledger.ts';

/** What a finding can be about: a key, or a board as a whole. */
export interface Site {
  readonly board: WatchedBoard;
  /** The open spans, by kind. */
  spans: Map<string, Span> | undefined;
}

/** An agent with its variables, a shared board, or the world, across segments and reloads. */
export class WatchedBoard implements Site {
  readonly board: WatchedBoard = this;
  readonly serial: number;
  readonly entity: Entity | undefined;
  name: string;
  /** A board that is no agent's has a turn each time that all the agents have had one. */
  turns = 0;
  keys: WatchedKey[] = [];
  readonly variables: WatchedKey[] = [];
  spans: Map<string, Span> | undefined = undefined;

  constructor(info?: BoardInfo) {
    this.serial = info?.serial ?? 0;
    this.entity = info?.role === 'agent' ? info.entity : undefined;
    this.name = info?.name ?? '';
  }
}

/** A key or a variable, and its last change. */
export class WatchedKey implements Site {
  readonly board: WatchedBoard;
  /** The offset of its value in the segment that is being read, or -1 while it is unset. */
  valueAt = -1;
  print = UNSET_PRINT;
  writer = 0;
  changeId = 0;
  changeTick = 0;
  /** Its value is older than what was read, so the change is that of the keyframe. */
  isInherited = false;
  /** It has changed on this tick. */
  isDirty = false;
  hasEnded = false;
  info: KeyInfo;
  readonly flips: Flips = new Flips(UNSET_PRINT);
  spans: Map<string, Span> | undefined = undefined;
  readonly variable: BoardInfo | undefined;

  constructor(board: WatchedBoard, info: KeyInfo, variable?: BoardInfo) {
    this.board = board;
    this.info = info;
    this.variable = variable;
  }

  /** Its name, after a variable's scopes. */
  get path(): string {
    return [...(this.variable?.scope ?? []), this.info.name].join(' › ');
  }
}

/** No bool, small int or entity has this print. */
export const UNSET_PRINT = -0x2f5c_91a7;

/**
 * A hash of a value, which spares each key three words for each value that it remembers. A pattern
 * takes many matches in a row, so a chance collision cannot make one.
 */
export function printOf(words: Int32Array, at: number, width: number): number {
  let print = words[at];
  for (let word = 1; word < width; word++) {
    print = (Math.imul(print ^ (print >>> 15), 0x2c1b_3c6d) + words[at + word]) | 0;
  }
  return print;
}

import type { Cursor } from './cursor.ts';
import { Streak } from './streak.ts';

/** A streak of quick changes back and forth between two values. */
export class Flips<Value = number> extends Streak {
  present: Value;
  previous: Value;

  constructor(value: Value) {
    super();
    this.present = this.previous = value;
  }

  /** Takes the value with which a tick ended. False if it is the same as before. */
  take(now: Cursor, board: { readonly turns: number }, value: Value, id: number): boolean {
    if (value === this.present) return false;
    if (value !== this.previous || !this.isBrief(now, board)) this.reset();
    this.previous = this.present;
    this.present = value;
    this.add(now, board, id);
    return true;
  }
}

import { TIME_SLACK } from '../../values/time-slack.ts';
import type { Cursor } from './cursor.ts';
import type { Evidence } from './finding.ts';
import type { Span } from './ledger.ts';
import { BRIEF_SECONDS, QUIET_SECONDS, TURNS } from './thresholds.ts';

/** Whatever counts its turns. */
interface Thinker {
  readonly turns: number;
}

/** When something last happened to a board, by the game's clock and by the board's turns. */
export class Stopwatch {
  time = -Infinity;
  turn = 0;

  restart(now: Cursor, board: Thinker): void {
    this.time = now.time;
    this.turn = board.turns;
  }

  isWithin(now: Cursor, seconds: number): boolean {
    return now.time - this.time <= seconds + TIME_SLACK;
  }

  /** Whether the board has had hardly a turn since. */
  isBackToBack(now: Cursor, board: Thinker): boolean {
    return board.turns - this.turn <= TURNS && this.isWithin(now, QUIET_SECONDS);
  }

  isBrief(now: Cursor, board: Thinker): boolean {
    return this.isWithin(now, BRIEF_SECONDS) || this.isBackToBack(now, board);
  }

  /** Whether both the seconds and the turns in which to react have gone by. */
  hasOutlasted(now: Cursor, board: Thinker, seconds: number): boolean {
    return board.turns - this.turn >= TURNS && !this.isWithin(now, seconds);
  }
}

/** Something that has happened several times in a row. */
export class Streak extends Stopwatch {
  length = 0;
  firstId = 0;
  firstTick = 0;
  lastTick = -1;
  /** The finding that it has become. */
  span: Span | undefined = undefined;

  reset(): void {
    this.length = 0;
    this.span = undefined;
  }

  add(now: Cursor, board: Thinker, id: number): void {
    if (this.length++ === 0) {
      this.firstId = id;
      this.firstTick = now.tick;
    }
    this.lastTick = now.tick;
    this.restart(now, board);
  }

  first(label: string): Evidence {
    return { id: this.firstId, tick: this.firstTick, label };
  }
}

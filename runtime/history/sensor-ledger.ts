import { putDouble } from '../protocol/fields.ts';
import { doubleAt } from '../values/words.ts';
import type { Dictionary } from './dictionary.ts';
import { Table } from './table.ts';

/** A sensor writes at most three keys. */
export const MOST_WRITES = 3;

/** What a sensor had done by some offset of a segment. */
export interface Totals {
  readonly runs: number;
  /** Offsets; 0 for never. */
  readonly ranAt: number;
  readonly changedAt: number;
  readonly timedRuns: number;
  readonly microseconds: number;
}

/** A row of totals: the offset at which they stood, the sensor's row before, and the totals. */
const Field = {
  end: 0,
  earlier: 1,
  runs: 2,
  ranAt: 3,
  changedAt: 4,
  timedRuns: 5,
  microseconds: 6,
  count: 8,
} as const;

/** One sensor's running totals. */
export class Tally {
  declare readonly writer: number;
  runs = 0;
  ranAt = 0;
  changedAt = 0;
  timedRuns = 0;
  /** Not 0, which V8 would hold as an integer, and compile the indexer again at the first fraction. */
  microseconds = -0;
  /** The end of the first totals that count a run. */
  firstRanBy = Infinity;
  lastRow = 0;
  /** True for a local sensor until it gives two agents different answers on one tick. */
  declare comparing: boolean;
  differedAt = Infinity;
  agreedAt = Infinity;
  agreements = 0;
  /** Which of its writes in this run comes next. */
  nextWrite = 0;
  /** For each of a run's writes, the step of the last answer and the offset of its value. */
  readonly answers = new Int32Array(MOST_WRITES * 2).fill(-1);

  constructor(writer: number, isLocal: boolean) {
    this.writer = writer;
    this.comparing = isLocal;
  }
}

/** The totals of each sensor in a segment, kept at the end of every tick. */
export class SensorLedger {
  readonly tallies: Tally[] = [];
  readonly rows = new Table(Field.count);
  /** By a writer's number, and null for one that is no sensor. A map took a tenth of the intake. */
  readonly #byWriter: (Tally | null | undefined)[] = [];
  readonly #dictionary: Dictionary;

  constructor(dictionary: Dictionary) {
    this.#dictionary = dictionary;
  }

  /** The tally of a sensor that this segment has named. */
  find(writer: number): Tally | undefined {
    return this.#byWriter[writer] ?? undefined;
  }

  /** Begins a tally if there is none yet. Null for a writer that is no sensor. */
  tallyOf(writer: number): Tally | null {
    const tally = this.#byWriter[writer];
    return tally === undefined ? this.#begin(writer) : tally;
  }

  /** Keeps the totals as they stand at this offset. */
  close(end: number): void {
    for (const tally of this.tallies) {
      const { runs, changedAt, timedRuns, lastRow } = tally;
      const last = this.rows.data;
      const isSame =
        last[lastRow + Field.runs] === runs &&
        last[lastRow + Field.changedAt] === changedAt &&
        last[lastRow + Field.timedRuns] === timedRuns;
      if (isSame) continue;

      const row = (tally.lastRow = this.rows.extend(Field.count));
      const { data } = this.rows;
      data[row + Field.end] = end;
      data[row + Field.earlier] = lastRow;
      data[row + Field.runs] = runs;
      data[row + Field.ranAt] = tally.ranAt;
      data[row + Field.changedAt] = changedAt;
      data[row + Field.timedRuns] = timedRuns;
      putDouble(data, row + Field.microseconds, tally.microseconds);
      if (runs > 0) tally.firstRanBy = Math.min(tally.firstRanBy, end);
    }
  }

  totalsBefore(tally: Tally, end: number): Totals | undefined {
    const { data } = this.rows;
    let row = tally.lastRow;
    while (row !== 0 && data[row + Field.end] > end) row = data[row + Field.earlier];
    if (row === 0) return undefined;
    return {
      runs: data[row + Field.runs],
      ranAt: data[row + Field.ranAt],
      changedAt: data[row + Field.changedAt],
      timedRuns: data[row + Field.timedRuns],
      microseconds: doubleAt(data, row + Field.microseconds),
    };
  }

  #begin(writer: number): Tally | null {
    const sensor = this.#dictionary.writers.get(writer)?.sensor;
    const tally = sensor ? new Tally(writer, sensor.kind.startsWith('local')) : null;
    if (tally !== null) this.tallies.push(tally);
    return (this.#byWriter[writer] = tally);
  }
}

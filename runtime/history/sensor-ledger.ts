import type { Segment } from './segment.ts';
import { countBelow } from './table.ts';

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

/** One sensor's running totals. */
export class Tally {
  runs = 0;
  ranAt = 0;
  changedAt = 0;
  timedRuns = 0;
  microseconds = 0;
  /** True for a local sensor until it gives two agents different answers on one tick. */
  comparing: boolean;
  differedAt = Infinity;
  agreedAt = Infinity;
  agreements = 0;
  /** Which of its writes in this run comes next. */
  nextWrite = 0;
  /** For each of a run's writes, the step of the last answer and the offset of its value. */
  readonly answers = new Int32Array(MOST_WRITES * 2).fill(-1);
  readonly ends: number[] = [];
  readonly totals: Totals[] = [];

  constructor(isLocal: boolean) {
    this.comparing = isLocal;
  }

  before(end: number): Totals | undefined {
    return this.totals[countBelow(this.ends, end + 1) - 1];
  }
}

/** The totals of each sensor in a segment, kept at the end of every tick. */
export class SensorLedger {
  /** By the number of the sensor's writer. */
  readonly tallies = new Map<number, Tally>();
  readonly #segment: Segment;

  constructor(segment: Segment) {
    this.#segment = segment;
  }

  /** Undefined for a writer that is no sensor. */
  tallyOf(writer: number): Tally | undefined {
    let tally = this.tallies.get(writer);
    if (tally !== undefined) return tally;
    const sensor = this.#segment.dictionary.writers.get(writer)?.sensor;
    if (sensor === undefined) return undefined;
    this.tallies.set(writer, (tally = new Tally(sensor.kind.startsWith('local'))));
    return tally;
  }

  /** Keeps the totals as they stand at this offset. */
  close(end: number): void {
    for (const tally of this.tallies.values()) {
      const { runs, ranAt, changedAt, timedRuns, microseconds } = tally;
      const last = tally.totals.at(-1);
      if (last?.runs === runs && last.changedAt === changedAt && last.timedRuns === timedRuns) {
        continue;
      }
      tally.ends.push(end);
      tally.totals.push({ runs, ranAt, changedAt, timedRuns, microseconds });
    }
  }
}

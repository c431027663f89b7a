import { header, Op } from '../protocol/events.ts';
import { putFloat } from '../protocol/fields.ts';
import type { Tape } from './tape.ts';

const TIMED_PASSES_A_STEP = 24;
const STEPS_A_REPORT = 16;

/**
 * Times the sensors of a few passes in each step. A browser's clock is too coarse for one run, but
 * its error averages out over many.
 */
export class SensorClock {
  readonly #totals = new Map<number, { runs: number; milliseconds: number }>();
  /** One pass in this many is timed; 0 for none. */
  #stride = 0;
  #countdown = 0;
  #sensor = 0;
  #since = 0.5;

  /** Different agents are timed on each tick. */
  beginStep(tick: number, passes: number): void {
    this.#stride = Math.ceil(passes / TIMED_PASSES_A_STEP);
    this.#countdown = tick % (this.#stride || 1);
  }

  /** True if this pass is to be timed. */
  beginPass(global: boolean): boolean {
    if (this.#stride === 0) return false;
    this.#sensor = 0;
    if (global) return true;
    if (this.#countdown-- > 0) return false;
    this.#countdown = this.#stride - 1;
    return true;
  }

  /** The sensor before has ended, and this one begins. 0 ends the pass. */
  lap(sensor: number): void {
    if (this.#sensor !== 0) {
      const elapsed = performance.now() - this.#since;
      const total = this.#totals.get(this.#sensor) ?? { runs: 0, milliseconds: 0 };
      total.runs++;
      total.milliseconds += elapsed;
      this.#totals.set(this.#sensor, total);
    }
    this.#sensor = sensor;
    this.#since = performance.now();
  }

  endStep(tick: number, tape: Tape): void {
    if (this.#totals.size === 0 || tick % STEPS_A_REPORT !== 0) return;
    for (const [sensor, { runs, milliseconds }] of this.#totals) {
      tape.words[tape.at] = header(Op.cost, sensor);
      tape.words[tape.at + 1] = runs;
      putFloat(tape.words, tape.at + 2, milliseconds * 1000);
      tape.advance(3);
    }
    this.#totals.clear();
  }
}

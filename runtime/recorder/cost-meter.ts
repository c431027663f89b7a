import { AiSystem } from '../agents/ai-system.ts';
import { defineLayout } from '../board/layout.ts';
import { Op } from '../protocol/events.ts';
import { putFloat } from '../protocol/fields.ts';
import type { Tape } from './tape.ts';

const STEPS_A_REPORT = 60;
const TRIAL_WRITES = 20_000;
/** Half of a trial's writes are changes of two words, and half take one. */
const TRIAL_WORDS = TRIAL_WRITES * 1.5;

/** Starts recording a system, and gives what stops that. */
export type StartRecording = (ai: AiSystem) => { release(): void };

let millisecondsAWord: number | undefined;

/**
 * Estimates what recording costs a step, while a panel is watching. The work at the two ends of a
 * step is timed. A single event is too quick to time, so events are counted and priced by a trial.
 */
export class CostMeter {
  readonly #tape: Tape;
  readonly #start: StartRecording;
  #on = false;
  #steps = 0;
  #milliseconds = 0;
  #words = 0;
  #since = 0.5;
  #position = 0;

  constructor(tape: Tape, start: StartRecording) {
    this.#tape = tape;
    this.#start = start;
  }

  /** The recorder's own work begins. */
  enter(on: boolean = this.#on): void {
    const { segmentStart, offset } = this.#tape;
    if (on && this.#on) this.#words += segmentStart + offset - this.#position;
    this.#on = on;
    if (on) this.#since = performance.now();
  }

  leave(): void {
    if (!this.#on) return;
    this.#milliseconds += performance.now() - this.#since;
    this.#position = this.#tape.segmentStart + this.#tape.offset;
  }

  countStep(): void {
    if (!this.#on || ++this.#steps < STEPS_A_REPORT) return;
    const tape = this.#tape;
    if (millisecondsAWord === undefined) {
      millisecondsAWord = priceOfWord(this.#start);
      this.#since = performance.now();
    }
    tape.open(Op.overhead, 2);
    const total = this.#milliseconds + this.#words * millisecondsAWord;
    putFloat(tape.words, tape.at + 1, total / this.#steps);
    tape.advance(2);
    this.#steps = this.#milliseconds = this.#words = 0;
  }
}

function priceOfWord(start: StartRecording): number {
  const layout = defineLayout({ count: 'int' });
  const ai = new AiSystem();
  const { board } = ai.add(0, { name: 'trial', layout });
  const trial = (): number => {
    const since = performance.now();
    for (let write = 0; write < TRIAL_WRITES; write++) board.setInt(layout.keys.count, write >> 1);
    return performance.now() - since;
  };
  const without = Math.min(trial(), trial(), trial());
  const recording = start(ai);
  const recorded = Math.min(trial(), trial(), trial());
  recording.release();
  return Math.max(0, recorded - without) / TRIAL_WORDS;
}

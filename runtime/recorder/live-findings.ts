import { FindingScanner } from '../history/findings/finding-scanner.ts';
import { findingsAt } from '../history/findings-at.ts';
import { HeldRun } from '../history/held-run.ts';
import { finish } from '../history/task.ts';
import type { SceneFinding } from '../protocol/scene.ts';
import type { Reader } from './outlet.ts';
import type { Recorder } from './recorder.ts';
import { Cursor } from './ring.ts';

/** A few milliseconds of reading. A game that records more than this a frame is read with gaps. */
const BYTES_A_LOOK = 2 ** 19;

/** Looks for findings inside the game, for an overlay that shows them with no panel open. */
export class LiveFindings {
  readonly #recorder: Recorder;
  readonly #run = new HeldRun({ keep: 16 * 2 ** 20 });
  readonly #scanner = new FindingScanner();
  readonly #reader: Reader;

  constructor(recorder: Recorder) {
    this.#recorder = recorder;
    this.#reader = {
      cursor: new Cursor(recorder.ring.newest - 1),
      credit: 0,
      pulls: true,
      take: (segment, words) => this.#run.append(segment, words),
    };
  }

  /** Reads on a little, and gives the findings that are going on as far as it has read. */
  current(): SceneFinding[] {
    this.#reader.credit = BYTES_A_LOOK;
    this.#recorder.outlet.pull(this.#reader);
    finish(this.#scanner.advance(this.#run.segments));
    return findingsAt(this.#scanner.findings, this.#run.lastTick);
  }
}

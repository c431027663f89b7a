import type { AiSystem } from '../agents/ai-system.ts';
import { History } from '../history/history.ts';
import { checkOptions } from '../values/checks.ts';
import { rulesOf, type FindingOptions } from './finding-rules.ts';
import { checkSystem } from './inspector.ts';
import type { Reader } from './outlet.ts';
import { Recorder } from './recorder.ts';
import { Cursor } from './ring.ts';

export interface RecordOptions {
  readonly findings?: FindingOptions;
}

/** A history that includes every write made so far. */
export class LiveHistory extends History {
  #recorder: Recorder | undefined;
  readonly #reader: Reader;

  /** @internal */
  constructor(ai: AiSystem, { findings }: RecordOptions) {
    const rules = findings && rulesOf(findings);
    const wasRecording = ai.tracer !== null;
    const recorder = Recorder.acquire(ai);
    if (wasRecording && recorder.isAtRest) recorder.startSegment();
    const segment = recorder.ring.newest;
    super({ keep: 'all', firstSegment: segment });
    this.#recorder = recorder;
    if (rules !== undefined) recorder.glossary.setRules(rules);
    this.#reader = {
      cursor: new Cursor(segment),
      credit: Infinity,
      pulls: true,
      take: (number, words) => this.append(number, words),
    };
    recorder.outlet.add(this.#reader);
  }

  /** Stops recording. What was recorded can still be read. */
  stop(): void {
    this.catchUp();
    this.#recorder?.outlet.remove(this.#reader);
    this.#recorder?.release();
    this.#recorder = undefined;
  }

  protected override catchUp(): void {
    this.#recorder?.outlet.pull(this.#reader);
    if (this.#recorder?.fuse.blown) {
      throw new Error(
        'Recording failed and was switched off, so this history is not the whole run.',
      );
    }
  }
}

/** Records a system from now on, and drops nothing. It is for tests of a headless game. */
export function record(ai: AiSystem, options: RecordOptions = {}): LiveHistory {
  checkSystem(ai, 'record');
  checkOptions(options, 'record', ['findings']);
  return new LiveHistory(ai, options);
}

import type { ProgressOptions } from '../protocol/recording-pace.ts';
import { writeRecording, type RecordingSource } from '../protocol/recording-writer.ts';
import { compileCondition } from '../query/condition.ts';
import type { Value } from '../values/value-type.ts';
import {
  changesIn,
  checkKnown,
  checkListed,
  lastSegmentWith,
  slotAt,
  valueIn,
  type Change,
  type KeyPath,
  type Subject,
} from './changes.ts';
import { findSpans, vocabularyIn, type Span } from './find.ts';
import { FindingScanner } from './findings/finding-scanner.ts';
import type { Finding } from './findings/finding.ts';
import { HeldRun, type WholeOptions } from './held-run.ts';
import { Moment } from './moment.ts';
import { finish } from './task.ts';
import { whyOf, type Why } from './why.ts';

export type { Gap, WholeOptions } from './held-run.ts';

export interface SaveOptions extends ProgressOptions {
  /** What the recording calls the game. */
  readonly name?: string;
}

/** One run of a game: the world at any tick, and what led to it. */
export class History extends HeldRun {
  /** With no cap, since a test must not pass on a part of the findings. */
  readonly #scanner = new FindingScanner(Infinity);

  /** What `board.get` gave as a tick ended. It throws for a tick that is not held exactly. */
  valueAt(subject: Subject, key: KeyPath, tick: number): Value | undefined {
    const place = this.exactPlaceOf(tick);
    const value = valueIn(place.segments.at(-1)!, subject, key, place.end);
    if (value !== undefined) return value;
    checkKnown(this.segments, subject, key);
    checkListed(place.segments.at(-1)!, subject, place.end);
    return undefined;
  }

  /** Each write that changed a key, oldest first. */
  changes(subject: Subject, key: KeyPath, options?: WholeOptions): Change[] {
    const segments = this.wholeSegments(options);
    checkKnown(segments, subject, key);
    return segments.flatMap((segment) => changesIn(segment, subject, key));
  }

  /**
   * The recorded chain behind a key's value as a tick ended; or with no key, behind what the agent
   * was then doing. Undefined if the key had never changed, or the agent was doing nothing.
   */
  why(
    subject: Subject,
    key?: KeyPath,
    tick: number = this.lastTick,
    options?: WholeOptions,
  ): Why | undefined {
    const segments = this.wholeSegments(options);
    const place = this.exactPlaceOf(tick);
    const moment = new Moment(place);
    if (key === undefined) lastSegmentWith(segments, subject);
    else checkKnown(segments, subject, key);
    const found =
      key === undefined ? undefined : slotAt(place.segments.at(-1)!, subject, key, place.end);
    const agent =
      key === undefined ? moment.agents.find(({ entity }) => entity === subject) : undefined;
    const id = found
      ? moment.lastChangeOf(moment.board(found.form.board.serial)!, found.slot)
      : agent && moment.startOfDoing(agent);
    return id === undefined ? undefined : whyOf(segments, id);
  }

  /** For each agent, the spans of ticks that ended with the condition true. */
  find(condition: string, options?: WholeOptions): Span[] {
    const segments = this.wholeSegments(options);
    return finish(findSpans(segments, compileCondition(condition, vocabularyIn(segments))));
  }

  /** The symptoms of bugs in the run, earliest first. */
  findings(options?: WholeOptions): Finding[] {
    finish(this.#scanner.advance(this.wholeSegments(options)));
    return [...this.#scanner.findings];
  }

  /** The bytes of a `.boardsight` file with all that is held. */
  save({ name, ...progress }: SaveOptions = {}): Promise<Uint8Array<ArrayBuffer>> {
    return writeRecording(this.sourceForSaving(name), progress);
  }

  /** @internal */
  protected sourceForSaving(name = 'game'): RecordingSource {
    const segments = this.segments.map(({ words, settled }) => [words.subarray(0, settled)]);
    return { name, segments, firstSegment: this.firstSegment };
  }
}

import type { Writer } from '../../protocol/descriptions.ts';
import { GAME_WRITER } from '../../protocol/events.ts';
import { formatValue } from '../../protocol/format-value.ts';
import { valueAt } from '../../values/words.ts';
import type { Segment } from '../segment.ts';
import type { EventId } from '../trace-event.ts';
import type { Evidence } from './finding.ts';
import type { WatchedKey } from './watched.ts';

/** Where a scan is in the run, and who is running there. */
export class Cursor {
  segment!: Segment;
  /** The offset of the event that is being read. */
  at = 0;
  tick = 0;
  time = 0;
  writer: number = GAME_WRITER;
  /** The offset of the event that names the writer. */
  cause = 0;

  get id(): EventId {
    return this.segment.start + this.at;
  }

  /** The event that is being read. */
  evidence(label: string): Evidence {
    return { id: this.id, tick: this.tick, label };
  }

  /** Undefined for 0, the writer of a value that is older than the recording. */
  writerOf(number: number): Writer | undefined {
    return this.segment.dictionary.writers.get(number);
  }

  /** What a person does in the debugger is no symptom of the game. */
  isDebugger(number: number): boolean {
    return this.writerOf(number)?.kind === 'debugger';
  }

  /** A writer as a sentence names it. */
  nameOf(number: number): string {
    const writer = this.writerOf(number);
    if (writer === undefined || number === GAME_WRITER) return 'game code';
    return `${writer.kind === 'game' ? 'game code' : writer.kind} "${writer.name}"`;
  }

  /** A key's present value. */
  textOf({ info: { type }, valueAt: at }: WatchedKey): string {
    const { words, dictionary } = this.segment;
    return formatValue(type, at < 0 ? undefined : valueAt(type, words, at, dictionary.symbolName));
  }

  /** The write that gave a key its present value. */
  lastChangeOf(key: WatchedKey, text: string = this.textOf(key)): Evidence {
    const label = key.isInherited ? `already ${text}` : `${this.nameOf(key.writer)} wrote ${text}`;
    return { id: key.changeId, tick: key.changeTick, label };
  }
}

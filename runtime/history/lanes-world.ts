import { lengthOf, Op, opOf } from '../protocol/events.ts';
import { textAt } from '../protocol/fields.ts';
import { isChange } from './decode-event.ts';
import { ABSENT, Lane } from './lanes.ts';
import type { Segment } from './segment.ts';
import type { EventId } from './trace-event.ts';

export interface Note {
  readonly id: EventId;
  readonly tick: number;
  readonly text: string;
}

/** How many keys changed and actions started on each tick, and the game's notes. */
export class WorldLane extends Lane {
  /** Oldest first. */
  notes: Note[] = [];

  protected read(segment: Segment, from: number): void {
    const { words, start, settled, keyframeEnd } = segment;
    let at = Math.max(from, keyframeEnd);
    let tick = segment.tickAt(at);
    if ((this.values.at(-1) ?? ABSENT) === ABSENT) this.add(tick, start + at, 0, 'change');
    let count = this.values.at(-1) as number;
    for (; at < settled; at += lengthOf(words[at])) {
      const op = opOf(words[at]);
      if (isChange(op) || op === Op.actionStarted || op === Op.doing) {
        count++;
      } else if (op === Op.note) {
        this.notes.push({ id: start + at, tick, text: textAt(words, at + 2) ?? '' });
      } else if (op === Op.step) {
        this.values[this.values.length - 1] = count;
        count = 0;
        this.add(++tick, start + at, 0, 'change');
      }
    }
    this.values[this.values.length - 1] = count;
  }

  protected override forget(oldest: Segment): void {
    super.forget(oldest);
    if (this.notes[0]?.id < oldest.start) {
      this.notes = this.notes.filter(({ id }) => id >= oldest.start);
    }
  }
}

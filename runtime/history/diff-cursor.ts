import type { Writer } from '../protocol/descriptions.ts';
import { lengthOf, Op, operandOf, opOf } from '../protocol/events.ts';
import type { BoardInfo, KeyInfo } from '../protocol/world-view.ts';
import type { Value } from '../values/value-type.ts';
import { isChange } from './decode-event.ts';
import type { Gap } from './history.ts';
import { changeBefore, valueAfter, writerOfChange } from './key-past.ts';
import type { Segment } from './segment.ts';
import { infoOf } from './stored-board.ts';

/** A change in words that mean the same in any run. */
export interface NamedChange {
  readonly board: BoardInfo;
  /** The agent of a variable; any other board itself. */
  readonly owner: BoardInfo;
  readonly key: string;
  readonly value: Value | undefined;
  readonly writer: Pick<Writer, 'kind' | 'name'>;
}

/** Walks the changes of a run in order, and makes nothing as it goes. */
export class ChangeCursor {
  /** `Infinity` once there are no more changes. */
  tick = 0;
  segment!: Segment;
  words!: Int32Array;
  at = 0;
  cell = 0;
  readonly #segments: readonly Segment[];
  readonly #skipped: readonly Gap[];
  #index = -1;
  #next = 0;
  #end = 0;
  #isSkipping = false;

  /** It starts before the first change, and passes over those on the `skipped` ticks. */
  constructor(segments: readonly Segment[], skipped: readonly Gap[]) {
    this.#segments = segments;
    this.#skipped = skipped;
  }

  get progress(): number {
    return Math.min(1, (this.#index + this.#next / this.#end) / this.#segments.length);
  }

  advance(): void {
    do {
      const { words } = this;
      for (let at = this.#next; at < this.#end; at += lengthOf(words[at])) {
        const op = opOf(words[at]);
        if (op === Op.step) this.#turnTo(words[at + 1]);
        if (!isChange(op) || this.#isSkipping) continue;
        this.at = at;
        this.cell = operandOf(words[at]);
        this.#next = at + lengthOf(words[at]);
        return;
      }
    } while (this.#enter(this.#index + 1));
    this.#next = this.#end;
    this.tick = Infinity;
  }

  /** Another cursor at the same change, to look ahead with. */
  fork(): ChangeCursor {
    const fork = new ChangeCursor(this.#segments, this.#skipped);
    fork.#enter(this.#index);
    fork.#turnTo(this.tick);
    fork.#next = this.#next;
    return Object.assign(fork, { at: this.at, cell: this.cell });
  }

  /** Goes by names and entities, since cells, serials and shapes are numbered anew in each run. */
  hasKeyOf(other: ChangeCursor): boolean {
    const [mine, theirs] = [this.segment.formOf(this.cell), other.segment.formOf(other.cell)];
    const { role } = mine.shape;
    if (role !== theirs.shape.role) return false;
    if (role !== 'shared' && mine.board.owner.entity !== theirs.board.owner.entity) return false;
    if (role !== 'agent') {
      const isNamesake = infoOf(this.segment, mine).name === infoOf(other.segment, theirs).name;
      if (!isNamesake || JSON.stringify(mine.scope) !== JSON.stringify(theirs.scope)) return false;
    }
    return role === 'variable' || this.#key().name === other.#key().name;
  }

  hasTypeOf(other: ChangeCursor): boolean {
    return this.#key().type === other.#key().type;
  }

  /** Within a type, equal values have equal words, and a symbol's is the same in every run. */
  hasWordsOf(other: ChangeCursor): boolean {
    const op = opOf(this.words[this.at]);
    if (op !== opOf(other.words[other.at])) return false;
    for (let word = op === Op.cleared ? 0 : op; word > 0; word--) {
      if (this.words[this.at + word] !== other.words[other.at + word]) return false;
    }
    return true;
  }

  describe(): NamedChange {
    const { segment, cell } = this;
    const form = segment.formOf(cell);
    const board = infoOf(segment, form);
    const key = board.keys[cell - form.cell - 1];
    const link = changeBefore(segment, cell, this.at + 1);
    const { kind, name } = segment.dictionary.writers.get(writerOfChange(segment, cell, link))!;
    return {
      board,
      owner: infoOf(segment, form.board.owner.formAt(this.at)),
      key: key.name,
      value: valueAfter(segment, cell, key.type, link),
      writer: { kind, name },
    };
  }

  #key(): KeyInfo {
    const form = this.segment.formOf(this.cell);
    return form.shape.keys[this.cell - form.cell - 1];
  }

  #enter(index: number): boolean {
    if (index >= this.#segments.length) return false;
    this.#index = index;
    this.segment = this.#segments[index];
    this.words = this.segment.words;
    this.#next = this.segment.keyframeEnd;
    this.#end = this.segment.settled;
    this.#turnTo(this.segment.firstTick);
    return true;
  }

  #turnTo(tick: number): void {
    this.tick = tick;
    this.#isSkipping = this.#skipped.some(({ from, to }) => from <= tick && tick <= to);
  }
}

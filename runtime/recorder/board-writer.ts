import { successorOf } from '../board/board-lifecycle.ts';
import { observerSites, type Observer } from '../board/observers.ts';
import { SET, VERSION_SHIFT } from '../board/status-word.ts';
import {
  BoardField,
  BoardReason,
  KeyField,
  MAX_CELLS,
  OBSERVER_WORDS,
  Op,
} from '../protocol/events.ts';
import { putText, textWords } from '../protocol/fields.ts';
import type { KeyInfo } from '../protocol/world-view.ts';
import { noteSite, writerNumber } from './catalogue.ts';
import type { Followed } from './followed.ts';
import type { Glossary } from './glossary.ts';
import { LastChanges } from './last-changes.ts';
import type { Member } from './roster.ts';
import type { Tape } from './tape.ts';

const { tick: TICK, writer: WRITER, value: VALUE } = KeyField;

export function observerNumber(observer: Observer): number {
  const { label } = observer;
  return (observer.traceId ||= noteSite(writerNumber('observer', label), observerSites.get(label)));
}

/** Writes whole boards into the trace, and gives them their cells. */
export class BoardWriter {
  #changes = new LastChanges();
  /** Those of the segment before, while a keyframe is being written. */
  #oldChanges = new LastChanges();
  #nextCell = 1;
  readonly #tape: Tape;
  readonly #glossary: Glossary;
  readonly #followed: Followed;

  constructor(tape: Tape, glossary: Glossary, followed: Followed) {
    this.#tape = tape;
    this.#glossary = glossary;
    this.#followed = followed;
  }

  /** The tick of a key's last recorded change. */
  changedAt({ board }: Member, slot: number): number | undefined {
    const cell = board.traceCell + 1 + slot;
    return this.#changes.writerOf(cell) === 0 ? undefined : this.#changes.tickOf(cell);
  }

  /** Cells are handed out anew in each segment, so that they stay dense as agents come and go. */
  startKeyframe(tick: number): void {
    [this.#changes, this.#oldChanges] = [this.#oldChanges, this.#changes];
    this.#changes.begin(tick, this.#tape);
    this.#nextCell = 1;
  }

  /** Lets go of the stamps. */
  close(): void {
    this.#changes = this.#oldChanges = new LastChanges();
    this.#changes.begin(0, this.#tape);
  }

  restate(member: Member): void {
    this.#write(member, BoardReason.keyframe, this.#oldChanges, member.board.traceCell + 1);
  }

  add(member: Member, reason: number): void {
    this.#write(member, reason, undefined, 0);
  }

  /** Keys keep their last writers, as they keep their values. */
  reload(member: Member, oldKeys: readonly KeyInfo[]): void {
    const { layout, traceCell } = member.board;
    const carried = new LastChanges();
    carried.stamps = new Int32Array(layout.list.length);
    carried.given = new Int32Array(layout.list.length * 2);
    oldKeys.forEach((key, slot) => {
      const successor = successorOf(key, layout);
      const cell = traceCell + 1 + slot;
      const last = [this.#changes.tickOf(cell), this.#changes.writerOf(cell)];
      if (successor) carried.given.set(last, successor.index * 2);
    });
    this.#write(member, BoardReason.reloaded, carried, 0);
  }

  #write(member: Member, reason: number, past: LastChanges | undefined, from: number): void {
    const { board, info, shape, scopeText } = member;
    const keys = board.layout.list;
    const tape = this.#tape;

    let length = BoardField.keys + shape.keyWords + 1 + textWords(info.name) + textWords(scopeText);
    let observers = 0;
    for (let observer = board.firstObserver; observer !== null; observer = observer.next) {
      this.#glossary.use(observer.traceId || observerNumber(observer));
      observers++;
    }
    length += observers * OBSERVER_WORDS;
    for (let index = 0; index < shape.sensors.length; index++) {
      this.#glossary.use(shape.sensors[index]);
    }
    this.#glossary.use(shape.number);
    board.traceCell = this.#takeCells(1 + keys.length);

    tape.open(Op.board, length);
    const { words, at: start } = tape;
    words[start + BoardField.reason] = reason;
    words[start + BoardField.shape] = shape.number;
    words[start + BoardField.serial] = info.serial;
    words[start + BoardField.entity] = info.entity;
    words[start + BoardField.owner] = info.owner;
    let at = this.#writeKeys(member, start + BoardField.keys, past, from);
    words[at++] = observers;
    for (let observer = board.firstObserver; observer !== null; observer = observer.next) {
      words[at++] = observer.key.index;
      words[at++] = observer.traceId;
      words[at++] = observer.order;
    }
    putText(words, putText(words, at, info.name), scopeText);
    tape.advance(length);
  }

  #writeKeys(
    { board, shape }: Member,
    at: number,
    past: LastChanges | undefined,
    from: number,
  ): number {
    const { words } = this.#tape;
    const { given } = this.#changes;
    const { words: values, row } = board;
    const { places } = shape;
    let pair = (board.traceCell + 1) << 1;
    // This loop is most of a keyframe's cost. Each `| 0` spares it a test for overflow.
    for (let slot = 0; slot < places.length; slot++, pair = (pair + 2) | 0) {
      const place = places[slot];
      const status = values[(row + slot) | 0];
      const value = (row + (place >> 3)) | 0;
      const cell = (from + slot) | 0;
      words[at] = ((status >>> VERSION_SHIFT) << 1) | (status & SET);
      words[(at + TICK) | 0] = given[pair] = past === undefined ? 0 : past.tickOf(cell);
      words[(at + WRITER) | 0] = given[pair | 1] = past === undefined ? 0 : past.writerOf(cell);
      at = (at + VALUE) | 0;
      words[at] = values[value];
      if ((place & 2) !== 0) {
        const second = values[(value + 1) | 0];
        words[(at + 1) | 0] = second;
        if ((place & 1) !== 0) words[(at + 2) | 0] = values[(value + 2) | 0];
        if ((place & 4) !== 0 && second !== 0) this.#followed.follow(values[value]);
      }
      at = (at + (place & 3)) | 0;
    }
    return at;
  }

  #takeCells(count: number): number {
    const first = this.#nextCell;
    if (first + count > MAX_CELLS) {
      this.#tape.refuse(`This game has ${MAX_CELLS} or more boards and keys, which is too many.`);
      return 0;
    }
    this.#nextCell += count;
    this.#changes.reserve(this.#nextCell, this.#tape);
    return first;
  }
}

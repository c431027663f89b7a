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
import type { Member } from './roster.ts';
import type { Tape } from './tape.ts';

export function observerNumber(observer: Observer): number {
  const { label } = observer;
  return (observer.traceId ||= noteSite(writerNumber('observer', label), observerSites.get(label)));
}

/** Writes whole boards into the trace, and gives them their cells. */
export class BoardWriter {
  /** For each key's cell, the tick and the writer of its last change. Cell 0 is a bin. */
  stamps = new Int32Array(256);
  /** The stamps of the segment before, while a keyframe is being written. */
  #oldStamps = new Int32Array(256);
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
    const stamp = (board.traceCell + 1 + slot) * 2;
    return this.stamps[stamp + 1] === 0 ? undefined : this.stamps[stamp];
  }

  /** Cells are handed out anew in each segment, so that they stay dense as agents come and go. */
  startKeyframe(): void {
    [this.stamps, this.#oldStamps] = [this.#oldStamps, this.stamps];
    this.#nextCell = 1;
  }

  /** Lets go of the stamps. */
  close(): void {
    this.stamps = this.#oldStamps = new Int32Array(0);
  }

  restate(member: Member): void {
    this.#write(member, BoardReason.keyframe, this.#oldStamps, (member.board.traceCell + 1) * 2);
  }

  add(member: Member, reason: number): void {
    this.#write(member, reason, undefined, 0);
  }

  /** Keys keep their last writers, as they keep their values. */
  reload(member: Member, oldKeys: readonly KeyInfo[]): void {
    const { layout, traceCell } = member.board;
    const carried = new Int32Array(layout.list.length * 2);
    oldKeys.forEach((key, slot) => {
      const successor = successorOf(key, layout);
      const from = (traceCell + 1 + slot) * 2;
      if (successor) carried.set(this.stamps.subarray(from, from + 2), successor.index * 2);
    });
    this.#write(member, BoardReason.reloaded, carried, 0);
  }

  #write(member: Member, reason: number, past: Int32Array | undefined, from: number): void {
    const { board, info, shape, scopeText } = member;
    const keys = board.layout.list;
    const tape = this.#tape;

    let length = BoardField.keys + 1 + textWords(info.name) + textWords(scopeText);
    for (let slot = 0; slot < keys.length; slot++) length += KeyField.value + keys[slot].width;
    let observers = 0;
    for (let observer = board.firstObserver; observer !== null; observer = observer.next) {
      this.#glossary.use(observerNumber(observer));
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

  #writeKeys({ board }: Member, at: number, past: Int32Array | undefined, from: number): number {
    const { words } = this.#tape;
    const { stamps } = this;
    const { words: values, row } = board;
    const keys = board.layout.list;
    let stamp = (board.traceCell + 1) * 2;
    for (let slot = 0; slot < keys.length; slot++, stamp += 2, from += 2) {
      const { word, width, type } = keys[slot];
      const status = values[row + slot];
      const value = row + word;
      words[at + KeyField.status] = ((status >>> VERSION_SHIFT) << 1) | (status & SET);
      words[at + KeyField.tick] = stamps[stamp] = past === undefined ? 0 : past[from];
      words[at + KeyField.writer] = stamps[stamp + 1] = past === undefined ? 0 : past[from + 1];
      at += KeyField.value;
      for (let part = 0; part < width; part++) words[at++] = values[value + part];
      if (type === 'entity' && values[value + 1] !== 0) this.#followed.follow(values[value]);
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
    if (this.stamps.length < this.#nextCell * 2) {
      const stamps = new Int32Array(this.#nextCell * 3);
      stamps.set(this.stamps);
      this.stamps = stamps;
    }
    return first;
  }
}

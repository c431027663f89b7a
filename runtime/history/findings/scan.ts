import {
  BoardField,
  GAME_WRITER,
  KeyField,
  lengthOf,
  Op,
  OP_BITS,
  OP_MASK,
  OUTCOMES,
} from '../../protocol/events.ts';
import { textAt } from '../../protocol/fields.ts';
import { doubleAt, WIDTH } from '../../values/words.ts';
import type { Segment } from '../segment.ts';
import { CompetingWriters } from './competing-writers.ts';
import type { Cursor } from './cursor.ts';
import { DanglingEntity } from './dangling-entity.ts';
import { Flapping } from './flapping.ts';
import type { Ledger } from './ledger.ts';
import { NotANumber } from './not-a-number.ts';
import { ObserverWrote } from './observer-wrote.ts';
import { OutOfRange } from './out-of-range.ts';
import { StuckFailing } from './stuck-failing.ts';
import { ThrownError } from './thrown-error.ts';
import { UnsetPlaceRead } from './unset-place-read.ts';
import { WatchList } from './watch-list.ts';
import { printOf, UNSET_PRINT, type WatchedKey } from './watched.ts';

// Local copies: the loop would otherwise load each from its module on every event.
const SHIFT = OP_BITS;
const MASK = OP_MASK;
const { cleared: CLEARED, clearedUnset: CLEARED_UNSET, writer: WRITER, told: TOLD } = Op;
const { actor: ACTOR, follower: FOLLOWER, pass: PASS, moved: MOVED, faced: FACED } = Op;
const STEP = Op.step;

/** Every key of a first keyframe is settled as its tick ends, which is too much for one slice. */
const KEYS_A_SLICE = 4096;

/** Reads a stretch of a run that has no gap, and hands its events to the detectors. */
export class Scan {
  readonly #now: Cursor;
  readonly #ledger: Ledger;
  readonly #list: WatchList;
  readonly #dangling: DanglingEntity;
  readonly #notANumber: NotANumber;
  readonly #outOfRange: OutOfRange;
  readonly #competing: CompetingWriters;
  readonly #flapping: Flapping;
  readonly #observerWrote: ObserverWrote;
  readonly #unsetRead: UnsetPlaceRead;
  readonly #stuck: StuckFailing;
  readonly #error: ThrownError;
  /** The keys that have changed on this tick. The array keeps its room from tick to tick. */
  readonly #dirty: WatchedKey[] = [];
  #dirtyCount = 0;
  #settledCount = 0;
  #isSetOff = false;
  #segments = 0;

  constructor(now: Cursor, ledger: Ledger) {
    this.#now = now;
    this.#ledger = ledger;
    this.#list = new WatchList(ledger);
    this.#dangling = new DanglingEntity(now, ledger);
    this.#notANumber = new NotANumber(now, ledger);
    this.#outOfRange = new OutOfRange(now, ledger);
    this.#competing = new CompetingWriters(now, ledger);
    this.#flapping = new Flapping(now, ledger);
    this.#observerWrote = new ObserverWrote(now, ledger);
    this.#unsetRead = new UnsetPlaceRead(now, ledger);
    this.#stuck = new StuckFailing(now, ledger);
    this.#error = new ThrownError(now, ledger);
  }

  /** Reads the events that start from one offset up to another, or fewer, and returns where it got to. */
  read(segment: Segment, at: number, end: number): number {
    const now = this.#now;
    const { words } = segment;
    now.segment = segment;
    while (at < end) {
      const op = words[at] & MASK;
      const operand = words[at] >>> SHIFT;
      now.at = at;
      if (op <= CLEARED_UNSET) {
        if (op > 0 && op <= CLEARED) this.#change(this.#list.keys[operand]!, op, words);
        if (this.#isSetOff) this.#observerWrote.wrote(this.#list.keys[operand]!, this.#list.keys);
        at += op < CLEARED ? 1 + op : 1;
      } else if (op >= WRITER && op <= TOLD) {
        now.writer = operand;
        now.cause = at;
        this.#isSetOff = op >= FOLLOWER;
        at += op >= ACTOR ? 2 : 1;
      } else {
        if (op === STEP && !this.#settleKeys()) return at;
        if (op !== PASS && op !== MOVED && op !== FACED) this.#readRare(op, operand, words, at);
        at += lengthOf(words[at]);
      }
    }
    return at;
  }

  #change(key: WatchedKey, op: number, words: Int32Array): void {
    const now = this.#now;
    const print = op === CLEARED ? UNSET_PRINT : printOf(words, now.at + 1, op);
    if (key.hasEnded) return;
    if (key.writer !== now.writer) this.#competing.overwriting(key, print);
    key.valueAt = op === CLEARED ? -1 : now.at + 1;
    key.print = print;
    key.writer = now.writer;
    key.changeId = now.id;
    key.changeTick = now.tick;
    key.isInherited = false;
    this.#judge(key, words);
  }

  #judge(key: WatchedKey, words: Int32Array): void {
    this.#notANumber.changed(key, words);
    this.#outOfRange.changed(key, words);
    if (key.info.type === 'entity') this.#dangling.changed(key);
    if (key.isDirty) return;
    key.isDirty = true;
    this.#dirty[this.#dirtyCount++] = key;
  }

  #readRare(op: number, operand: number, words: Int32Array, at: number): void {
    const now = this.#now;
    const list = this.#list;
    const { boards } = list;
    const inKeyframe = at < now.segment.keyframeEnd;
    switch (op) {
      case Op.turn:
        boards[operand]!.turns++;
        return this.#resetWriter();
      case Op.step:
        this.#endTick();
        return this.#setClock(words, at + 1);
      case Op.schedule:
        return list.stepped(words[at + 4]);
      case Op.segment:
        this.#segments++;
        list.beginSegment();
        this.#dangling.beginSegment();
        return this.#setClock(words, at + 4);
      case Op.board:
        return this.#readBoard(words, at, inKeyframe && this.#segments > 1);
      case Op.removed:
        this.#flapping.forget(boards[operand]!);
        return list.remove(boards[operand]!);
      case Op.renamed:
        boards[words[at + 1]]!.name = textAt(words, at + 2) ?? '';
        this.#ledger.revision++;
        return;
      case Op.entity:
        return this.#dangling.named(words[at + 1], textAt(words, at + 2));
      case Op.gone:
        return this.#dangling.went(operand, inKeyframe);
      case Op.back:
        return this.#dangling.cameBack(operand);
      case Op.unsetRead:
        return this.#unsetRead.read(list.keys[operand]!);
      case Op.actionStarted:
        if (inKeyframe && this.#segments > 1) return;
        return this.#stuck.started(boards[operand]!, words[at + 1]);
      case Op.actionEnded: {
        const outcome = OUTCOMES[words[at + 3]];
        if (outcome === 'aborted') this.#flapping.aborted(boards[words[at + 1]]!, words[at + 2]);
        return this.#stuck.ended(boards[words[at + 1]]!, words[at + 2], outcome);
      }
      case Op.doing:
        if (!inKeyframe) this.#flapping.declared(boards[words[at + 1]]!, textAt(words, at + 2));
        return;
      case Op.error:
        return this.#error.threw(boards[words[at + 1]]!, textAt(words, at + 2) ?? '');
    }
  }

  /** A board that is only restated has values that were judged as they were written. */
  #readBoard(words: Int32Array, at: number, isRestated: boolean): void {
    const now = this.#now;
    let field = at + BoardField.keys;
    for (const key of this.#list.enlist(now.segment, at)) {
      const width = WIDTH[key.info.type];
      const isSet = (words[field + KeyField.status] & 1) !== 0;
      key.valueAt = isSet ? field + KeyField.value : -1;
      if (isSet && key.changeId === 0) {
        key.print = printOf(words, key.valueAt, width);
        key.writer = words[field + KeyField.writer];
        key.changeId = now.id;
        key.changeTick = now.tick;
        key.isInherited = true;
      }
      if (isSet && !isRestated) this.#judge(key, words);
      field += KeyField.value + width;
    }
  }

  /** Hands on some of the keys that changed on the tick that is ending. True once all have been. */
  #settleKeys(): boolean {
    const end = Math.min(this.#dirtyCount, this.#settledCount + KEYS_A_SLICE);
    while (this.#settledCount < end) {
      const key = this.#dirty[this.#settledCount++];
      key.isDirty = false;
      if (key.hasEnded) continue;
      this.#flapping.settled(key);
      if (key.info.type === 'entity') this.#dangling.settled(key);
    }
    return end === this.#dirtyCount;
  }

  #endTick(): void {
    this.#dirtyCount = this.#settledCount = 0;
    this.#flapping.endTick();
    this.#dangling.endTick(this.#list.all());
    this.#ledger.endTick();
  }

  #setClock(words: Int32Array, at: number): void {
    this.#now.tick = words[at];
    this.#now.time = doubleAt(words, at + 1);
    this.#resetWriter();
  }

  #resetWriter(): void {
    this.#now.writer = GAME_WRITER;
    this.#isSetOff = false;
  }
}

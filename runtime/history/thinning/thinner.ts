import {
  GAME_WRITER,
  header,
  lengthOf,
  Op,
  operandOf,
  opOf,
  SegmentFlag,
} from '../../protocol/events.ts';
import { putDouble } from '../../protocol/fields.ts';
import { doubleAt } from '../../values/words.ts';
import { Renumbering } from './renumbering.ts';
import { ThinOutput } from './thin-output.ts';
import { Standing, standingOf, type Track } from './track.ts';

/** A number that changes again within this many ticks is moving, and is only sampled. */
const MOVING_TICKS = 20;
/** How often moving numbers and entities are sampled. */
const SAMPLE_TICKS = 120;

/**
 * Rewrites segments that follow one another as one, which keeps their meaning and drops their noise.
 * Its sources must be sound: the game's own, or ones that an `Indexer` has checked.
 */
export class Thinner {
  /** Where in the run the sources so far end; undefined before the first is done. */
  end: number | undefined;
  #out = new ThinOutput();
  readonly #numbers = new Renumbering();
  /** The tracks that hold a sample back. */
  readonly #holding: Track[] = [];
  #holdingCount = 0;
  /** Where the present source starts in the run, and how far it has been read. */
  #start = 0;
  #offset = 0;
  #origin = 0;
  /** True in each keyframe but the first, which says little that is not known. */
  #restating = false;
  #tick = 0;
  #stack = 0;
  #isMinor = false;

  /** How many words the thinned segment has. */
  get length(): number {
    return this.#out.offset;
  }

  /** Whether it is shorter than its sources, as it must be if its events' ids are to stay in order. */
  get fits(): boolean {
    return this.length < this.end! - this.#origin;
  }

  /** Has the next source begin a new thinned segment. */
  restart(): void {
    this.end = undefined;
    this.#out = new ThinOutput();
    this.#holdingCount = 0;
    this.#numbers.beginSegment();
  }

  /** Reads the events that start from `from` and before `to`, and returns where the last ends. */
  read(words: Int32Array, from: number, to: number): number {
    let at = from;
    while (at < to) {
      const op = opOf(words[at]);
      const length = lengthOf(words[at]);
      if (op === Op.unchanged || op === Op.clearedUnset) this.#stack = 0;
      else if (op <= Op.cleared) this.#change(op, words, at);
      else if (op >= Op.writer && op <= Op.turn) this.#cause(op, words, at);
      else if (op === Op.moved || op === Op.faced) this.#place(op, words, at);
      else if (op !== Op.pass) this.#other(op, words, at);
      at += length;
      this.#offset += length;
    }
    return at;
  }

  /** Ends a source, and gives the events that it adds to the thinned segment. */
  finishSource(): Int32Array {
    this.end = this.#start + this.#offset;
    const at = this.#out.add(header(Op.thinnedTo, 3));
    putDouble(this.#out.words, at + 1, this.end);
    this.#out.add(header(Op.settled, 0));
    return this.#out.take(this.#offset);
  }

  #change(op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    const track = this.#numbers.cells[operandOf(words[at])];
    const stack = this.#stack;
    this.#stack = 0;
    if (track.numeric !== undefined) {
      const standing =
        op === Op.cleared ? Standing.unset : standingOf(track.numeric, words, at + 1);
      const isMoving = this.#tick - track.changedTick < MOVING_TICKS && out.op !== Op.follower;
      const isNoise = isMoving && standing === track.standing && out.writer === track.writer;
      track.changedTick = this.#tick;
      track.standing = standing;
      track.writer = out.writer;
      if (isNoise) return this.#hold(track, op, words, at);
      if (track.held !== 0) track.held = SUPERSEDED;
    }
    out.nameWriter();
    if (stack !== 0) out.add(header(Op.stack, stack));
    out.willKeep(this.#offset);
    out.copy(header(op, track.number), words, at);
  }

  #cause(op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    const writer = op === Op.turn ? GAME_WRITER : operandOf(words[at]);
    if (op === Op.actor) return out.credit(op, writer, this.#numbers.cells[words[at + 1]].number);
    const isLinked = op === Op.follower || op === Op.told;
    const trigger = isLinked ? out.find(this.#offset - words[at + 1]) : -1;
    if (trigger < 0) return out.credit(Op.writer, writer, 0);

    out.credit(Op.follower, writer, trigger);
    if (op === Op.follower) return;
    const distance = out.offset - trigger;
    out.willKeep(this.#offset);
    const told = out.add(words[at]);
    out.words[told + 1] = distance;
    out.markNamed();
  }

  #place(op: number, words: Int32Array, at: number): void {
    const track = this.#numbers.places[operandOf(words[at]) * 2 + (op - Op.moved)];
    if (track.changedTick >= 0) return this.#hold(track, op, words, at);
    track.changedTick = this.#tick;
    this.#out.copy(header(op, track.number), words, at);
  }

  #hold(track: Track, op: number, words: Int32Array, at: number): void {
    if (track.held === 0) this.#holding[this.#holdingCount++] = track;
    track.held = header(op, track.number);
    track.first = words[at + 1];
    if (op === 1) return;
    track.second = words[at + 2];
    if (op !== 2) track.third = words[at + 3];
  }

  /** Each sample is the true value as this tick ends. Only the time of the change is lost. */
  #writeSamples(): void {
    const out = this.#out;
    for (let index = 0; index < this.#holdingCount; index++) {
      const track = this.#holding[index];
      const { held } = track;
      track.held = 0;
      if (held === SUPERSEDED || track.board.ended) continue;
      if (track.numeric !== undefined) {
        out.credit(Op.writer, track.writer, 0);
        out.nameWriter();
      }
      const at = out.add(held);
      const length = lengthOf(held);
      out.words[at + 1] = track.first;
      if (length > 2) out.words[at + 2] = track.second;
      if (length > 3) out.words[at + 3] = track.third;
    }
    this.#holdingCount = 0;
  }

  #other(op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    const numbers = this.#numbers;
    const word = words[at];
    switch (op) {
      case Op.segment:
        return this.#beginSource(words, at);
      case Op.keyframeEnd:
        if (!this.#restating) out.add(word);
        this.#restating = false;
        return;
      case Op.step:
        if (this.#tick++ % SAMPLE_TICKS === 0) this.#writeSamples();
        out.copy(word, words, at);
        out.credit(Op.writer, GAME_WRITER, 0);
        return out.markNamed();
      case Op.stack:
        this.#stack = operandOf(word);
        return;
      case Op.minor:
        this.#isMinor = true;
        return;
      case Op.description:
        if (numbers.describe(words, at)) out.copy(word, words, at);
        return;
      case Op.entity:
        if (numbers.addEntity(words[at + 1]) || !this.#restating) out.copy(word, words, at);
        return;
      case Op.gone:
      case Op.back:
        out.add(header(op, numbers.places[operandOf(word) * 2].number));
        return;
      case Op.board:
        if (!numbers.addBoard(words, at, this.#restating)) return;
        out.nameWriter();
        out.copy(word, words, at);
        return;
      case Op.symbol:
      case Op.declared:
      case Op.rules:
      case Op.site:
      case Op.tracked:
        if (!this.#restating) out.copy(word, words, at);
        return;
      default:
        if (!this.#restating && !DROPPED.includes(op)) this.#keep(op, words, at);
    }
  }

  /** Keeps an event about a board or a key, whose cell is its operand or else its first word. */
  #keep(op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    const isSized = op >= Op.description;
    const track = this.#numbers.cells[isSized ? words[at + 1] : operandOf(words[at])];
    const stack = this.#stack;
    this.#stack = 0;
    if (op === Op.unsetRead) {
      if (track.readTick >= 0 && this.#tick - track.readTick < MOVING_TICKS) return;
      track.readTick = this.#tick;
    }
    if (op === Op.detail && this.#isMinor) {
      this.#isMinor = false;
      return;
    }
    if (op === Op.removed) track.ended = true;
    out.nameWriter();
    if (stack !== 0 && op === Op.unsetRead) out.add(header(Op.stack, stack));
    if (op === Op.detail) out.willKeep(this.#offset);
    const place = out.copy(isSized ? words[at] : header(op, track.number), words, at);
    if (isSized) out.words[place + 1] = track.number;
  }

  #beginSource(words: Int32Array, at: number): void {
    this.#start = doubleAt(words, at + 2);
    this.#offset = 0;
    this.#tick = words[at + 4];
    this.#restating = this.end !== undefined;
    this.#numbers.beginSource();
    this.#out.credit(Op.writer, GAME_WRITER, 0);
    if (this.#restating) return;
    this.#origin = this.#start;
    const place = this.#out.copy(words[at], words, at);
    this.#out.words[place + 7] |= SegmentFlag.thinned;
  }
}

/** What a track holds once an exact change has made its sample stale. */
const SUPERSEDED = -1;

const DROPPED: readonly number[] = [
  Op.posted,
  Op.blocked,
  Op.schedule,
  Op.settled,
  Op.cost,
  Op.overhead,
];

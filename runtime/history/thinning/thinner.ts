import { header, lengthOf, Op, operandOf, opOf, SegmentFlag } from '../../protocol/events.ts';
import { putDouble } from '../../protocol/fields.ts';
import { doubleAt } from '../../values/words.ts';
import { Renumbering } from './renumbering.ts';
import { GAME_CAUSE, ThinOutput } from './thin-output.ts';
import { Standing, type Track } from './track.ts';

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
  /** What turns a place in the words that are being read into an offset in the source. */
  #base = 0;
  #origin = 0;
  /** True in each keyframe but the first, which says little that is not known. */
  #restating = false;
  #tick = 0;
  /** The last stack event, and the offset of the event that it belongs to. */
  #stack = 0;
  #stackedAt = -1;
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
    const out = this.#out;
    let at = from;
    this.#base = this.#offset - from;
    while (at < to) {
      const word = words[at];
      const op = opOf(word);
      // Most events are noise of one word. Looking their length up would make each wait for the last.
      if (op === Op.unchanged || op === Op.clearedUnset || op === Op.pass) {
        at++;
      } else if (op >= Op.writer && op <= Op.sensorApplied) {
        out.credit(header(Op.writer, operandOf(word)), 0);
        at++;
      } else if (op <= Op.widestWrite) {
        this.#change(op, words, at);
        at += 1 + op;
      } else {
        if (op >= Op.actor && op <= Op.turn) this.#cause(op, words, at);
        else if (op === Op.moved || op === Op.faced) this.#place(op, words, at);
        else this.#other(op, words, at);
        at += lengthOf(word);
      }
    }
    this.#offset = this.#base + at;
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
    const track = this.#numbers.cells[operandOf(words[at])];
    if (track.numberWidth > 0 && this.#isNoise(track, op, words, at))
      this.#hold(track, op, words, at);
    else this.#keepChange(track, op, words, at);
  }

  /** Follows a number through a change, and says whether a sample can stand in for that. */
  #isNoise(track: Track, op: number, words: Int32Array, at: number): boolean {
    const { cause } = this.#out;
    const writer = operandOf(cause);
    const standing = op === Op.cleared ? Standing.unset : track.standingOf(words, at + 1);
    const isMoving = this.#tick - track.changedTick < MOVING_TICKS && opOf(cause) !== Op.follower;
    track.changedTick = this.#tick;
    if (isMoving && standing === track.standing && writer === track.writer) return true;
    track.standing = standing;
    track.writer = writer;
    if (track.held !== 0) track.held = SUPERSEDED;
    return false;
  }

  #keepChange(track: Track, op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    this.#introduce(at);
    out.willKeep(this.#base + at);
    out.copy(header(op, track.number), words, at);
  }

  /** Writes what must come before a kept event: its writer, and its stack if it has one. */
  #introduce(at: number): void {
    this.#out.nameWriter();
    if (this.#base + at === this.#stackedAt) this.#out.add(this.#stack);
  }

  #cause(op: number, words: Int32Array, at: number): void {
    const out = this.#out;
    if (op === Op.turn) return out.credit(GAME_CAUSE, 0);
    if (op === Op.actor) return out.credit(words[at], this.#numbers.cells[words[at + 1]].number);
    const writer = operandOf(words[at]);
    const trigger = out.find(this.#base + at - words[at + 1]);
    if (trigger < 0) return out.credit(header(Op.writer, writer), 0);

    out.credit(header(Op.follower, writer), trigger);
    if (op === Op.follower) return;
    out.willKeep(this.#base + at);
    out.addPair(words[at], out.offset - trigger);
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
      if (track.numberWidth > 0) {
        out.credit(header(Op.writer, track.writer), 0);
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
      case Op.cleared:
        return this.#change(op, words, at);
      case Op.segment:
        return this.#beginSource(words, at);
      case Op.keyframeEnd:
        if (!this.#restating) out.add(word);
        this.#restating = false;
        return;
      case Op.step:
        if (this.#tick++ % SAMPLE_TICKS === 0) this.#writeSamples();
        out.copy(word, words, at);
        out.credit(GAME_CAUSE, 0);
        return out.markNamed();
      case Op.stack:
        this.#stack = word;
        this.#stackedAt = this.#base + at + 1;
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
    if (op === Op.unsetRead) {
      if (track.readTick >= 0 && this.#tick - track.readTick < MOVING_TICKS) return;
      track.readTick = this.#tick;
    }
    if (op === Op.detail && this.#isMinor) {
      this.#isMinor = false;
      return;
    }
    if (op === Op.removed) track.ended = true;
    this.#introduce(at);
    if (op === Op.detail) out.willKeep(this.#base + at);
    const place = out.copy(isSized ? words[at] : header(op, track.number), words, at);
    if (isSized) out.words[place + 1] = track.number;
  }

  #beginSource(words: Int32Array, at: number): void {
    this.#start = doubleAt(words, at + 2);
    this.#base = 0 - at;
    this.#stackedAt = -1;
    this.#tick = words[at + 4];
    this.#restating = this.end !== undefined;
    this.#numbers.beginSource();
    this.#out.credit(GAME_CAUSE, 0);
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

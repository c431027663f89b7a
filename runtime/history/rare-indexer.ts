import { rulesSchema } from '../protocol/descriptions.ts';
import { GAME_WRITER, Op, OUTCOMES } from '../protocol/events.ts';
import { textAt, textEnd } from '../protocol/fields.ts';
import { RECORDING_LIMITS } from '../protocol/recording-format.ts';
import { MAX_NAME_LENGTH } from '../values/checks.ts';
import { doubleAt, floatAt } from '../values/words.ts';
import { indexBoard } from './board-indexer.ts';
import { parse } from './dictionary.ts';
import { AT, CAUSE, CellField, EARLIER, EntityField, LINK, ROW, type Segment } from './segment.ts';
import type { StoredBoard } from './stored-board.ts';
import { expectAtMost, expectSound } from './trace-error.ts';

const NO_STRETCH = -1;

/** These hold JSON or a stack. Any other text is a name, a note or a reason. */
const LONG_TEXTS: readonly number[] = [Op.description, Op.declared, Op.rules, Op.site];

/** The part of `Indexer` that keeps chains and stretches, and takes in the rarer events. */
export class RareIndexer {
  declare readonly segment: Segment;
  /** The offset of the event that names the present writer. */
  protected cause = 0;
  /** The number of the board that the present stretch is about; 0 for the world. */
  #owner = NO_STRETCH;

  constructor(segment: Segment) {
    this.segment = segment;
  }

  protected cutStretch(): void {
    this.#owner = NO_STRETCH;
  }

  /** Makes the event at this offset part of a stretch of this owner. */
  protected enter(owner: number, at: number): void {
    if (owner !== this.#owner) this.#beginStretch(owner, at);
  }

  #beginStretch(owner: number, at: number): void {
    const { boards, stretches, keyframeEnd } = this.segment;
    if (keyframeEnd === 0) return;
    this.#owner = owner;
    const stretch = stretches.extend(ROW);
    const { data } = stretches;
    data[stretch + AT] = at;
    data[stretch + CAUSE] = this.cause;
    if (owner === 0) return;
    const board = boards[owner - 1];
    data[stretch + EARLIER] = board.lastStretch;
    board.lastStretch = stretch;
  }

  /** Adds the event at this offset to a chain, and returns the new head. */
  protected link(head: number, at: number): number {
    const { chains } = this.segment;
    const link = chains.extend(LINK);
    chains.data[link + AT] = at;
    chains.data[link + EARLIER] = head;
    return link;
  }

  protected linkEntity(number: number, field: number, at: number): void {
    const { entityChains } = this.segment;
    const place = number * EntityField.count + field;
    expectSound(place < entityChains.length, "an entity's number");
    entityChains.data[place] = this.link(entityChains.data[place], at);
  }

  protected ownerOfBoard(cell: number): number {
    const owner = this.segment.cells.data[cell * ROW + CellField.owner];
    expectSound(owner > 0 && (owner & 3) === 0, "an event's board");
    return owner >> 2;
  }

  protected indexRare(op: number, operand: number, at: number, end: number): void {
    const { segment } = this;
    const { words, dictionary } = segment;
    switch (op) {
      case Op.stack:
        expectSound(dictionary.stacks.has(operand), 'a stack');
        segment.stacks.set(end, dictionary.stacks.get(operand)!);
        return;
      case Op.blocked:
      case Op.unsetRead:
      case Op.observerAdded:
      case Op.observerRemoved:
        return this.#indexKeyEvent(op, operand, at);
      case Op.posted:
        this.#enterBoard(operand, at);
        return;
      case Op.removed:
        this.#enterBoard(operand, at).removedAt = at;
        segment.rosterChanges.push(at);
        return;
      case Op.actionStarted:
        expectSound(dictionary.isWriter[words[at + 1]], 'an action');
        return this.#linkAction(operand, at);
      case Op.actionEnded:
        expectSound(dictionary.isWriter[words[at + 2]] && OUTCOMES[words[at + 3]], 'an action');
        this.#expectText(op, at + 4, end);
        return this.#linkAction(words[at + 1], at);
      case Op.gone:
      case Op.back:
        return this.linkEntity(operand, EntityField.gone, at);
      case Op.board:
        return this.enter(indexBoard(segment, at, end).ownerNumber, at);
      case Op.detail:
      case Op.detailEnded: {
        const fields = dictionary.schemas.get(words[at + 2])?.fields.length ?? NaN;
        expectSound(end - at === 4 + (op === Op.detail ? 2 : 0) * fields, 'a detail');
        const board = this.#enterBoard(words[at + 1], at);
        board.lastDetail = this.link(board.lastDetail, at);
        return;
      }
      case Op.minor:
        return;
      case Op.overhead:
        expectSound(end - at === 2, 'the cost of recording');
        dictionary.overhead = floatAt(words, at + 1);
        return;
      case Op.tracked:
        expectSound(end - at === 3, 'a tracked entity');
        segment.trackings.push(at);
        return;
      case Op.thinnedTo:
        expectSound(segment.thinned && end - at === 3, 'the end of a thinned segment');
        segment.thinnedTo = doubleAt(words, at + 1);
        return;
      case Op.cost: {
        const tally = dictionary.isWriter[operand] && segment.sensors.tallyOf(operand);
        expectSound(tally, 'a sensor');
        tally.timedRuns = (tally.timedRuns + words[at + 1]) | 0;
        tally.microseconds += floatAt(words, at + 2);
        return;
      }
      default:
        return op < Op.description ? this.#indexMark(op, at, end) : this.#indexText(op, at, end);
    }
  }

  #indexKeyEvent(op: number, cell: number, at: number): void {
    const { segment } = this;
    const owner = segment.cells.data[cell * ROW + CellField.owner];
    expectSound((owner & 3) > 0, "an event's key");
    this.enter(owner >> 2, at);
    if (op === Op.unsetRead || op === Op.blocked) return;
    expectSound(segment.dictionary.isWriter[segment.words[at + 1]], 'an observer');
    const { board } = segment.formOf(cell);
    board.lastObserver = this.link(board.lastObserver, at);
  }

  /** The events that mark out time. */
  #indexMark(op: number, at: number, end: number): void {
    const { segment } = this;
    const { steps, keyframeEnd } = segment;
    if (op === Op.segment) return expectSound(at === 0, 'the start of a segment');
    expectSound((op === Op.keyframeEnd) === (keyframeEnd === 0), 'the end of a keyframe');
    // What no event claims is the game's, so queries look that writer up unasked.
    expectSound(segment.dictionary.isWriter[GAME_WRITER], "the game's own writer");

    if (op === Op.step) {
      expectSound(segment.words[at + 1] === segment.firstTick + steps.length + 1, "a step's tick");
      segment.sensors.close(at);
      steps.push(at);
      this.cause = at;
      this.enter(0, at);
    } else if (op === Op.schedule) {
      if (steps.length > 0) segment.schedules[steps.length - 1] = at;
    } else {
      if (op === Op.keyframeEnd) segment.endKeyframe(end);
      segment.sensors.close(end);
      segment.settled = end;
    }
  }

  /** The events that are one word and a text. */
  #indexText(op: number, at: number, end: number): void {
    const { segment } = this;
    const { words, dictionary } = segment;
    const word = words[at + 1];
    const text = (): string => textAt(words, at + 2) ?? '';
    this.#expectText(op, at + 2, end);
    switch (op) {
      case Op.description:
        return dictionary.describe(word, text());
      case Op.symbol:
        if (!dictionary.symbols.has(word >>> 0)) dictionary.addSymbol(word >>> 0, text());
        return;
      case Op.declared:
        segment.declared.push({ at, value: dictionary.declared(text()) });
        return;
      case Op.rules:
        if (text() !== JSON.stringify(dictionary.rules)) {
          dictionary.rules = parse(rulesSchema, text(), 'the rules for findings');
        }
        return;
      case Op.site:
        expectSound(dictionary.isWriter[word], 'a writer');
        dictionary.setSite(dictionary.writers.get(word)!, text());
        return;
      case Op.entity:
        if (!segment.entityNumbers.has(word)) {
          segment.entityNumbers.set(word, segment.entityNumbers.size);
          segment.entityChains.extend(EntityField.count);
        }
        return this.linkEntity(segment.entityNumbers.get(word)!, EntityField.name, at);
      case Op.renamed:
        Object.assign(this.#enterBoard(word, at).form, { nameAt: at + 2, info: undefined });
        segment.rosterChanges.push(at);
        return;
      case Op.doing:
        return this.#linkAction(word, at);
      default: {
        expectSound(op === Op.note || op === Op.error || op === Op.refused, 'the kind of an event');
        if (word === 0) return this.enter(0, at);
        const board = this.#enterBoard(word, at);
        if (op !== Op.note) board.lastError = this.link(board.lastError, at);
      }
    }
  }

  #linkAction(cell: number, at: number): void {
    const board = this.#enterBoard(cell, at);
    board.lastAction = this.link(board.lastAction, at);
  }

  #enterBoard(cell: number, at: number): StoredBoard {
    const owner = this.ownerOfBoard(cell);
    this.enter(owner, at);
    return this.segment.boards[owner - 1];
  }

  #expectText(op: number, at: number, end: number): void {
    const { words } = this.segment;
    expectSound(at < end && textEnd(words, at) === end, 'a text');
    const longest = LONG_TEXTS.includes(op) ? RECORDING_LIMITS.eventBytes / 2 : MAX_NAME_LENGTH;
    expectAtMost(words[at], longest, 'characters in one text');
  }
}

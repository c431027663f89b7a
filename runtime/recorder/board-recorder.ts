import type { Blackboard } from '../board/blackboard.ts';
import { callStack } from '../board/call-stack.ts';
import type { Key } from '../board/key.ts';
import type { Observer } from '../board/observers.ts';
import { stepGate } from '../board/step-gate.ts';
import type { Poster, Tracer } from '../board/tracer.ts';
import type { Variable } from '../board/variable-store.ts';
import { BoardReason, OP_BITS, Op } from '../protocol/events.ts';
import { BoardWriter, observerNumber } from './board-writer.ts';
import { stackNumber } from './catalogue.ts';
import { Causes } from './causes.ts';
import { Followed } from './followed.ts';
import type { Glossary } from './glossary.ts';
import { Interception } from './interception.ts';
import { Roster, type Member } from './roster.ts';
import { clip, type Tape } from './tape.ts';
import { UnsetReads } from './unset-reads.ts';
import type { WorldReader } from './world-reader.ts';

/** Turns what happens on boards into events. */
export abstract class BoardRecorder implements Tracer {
  declare readonly tape: Tape;
  declare readonly glossary: Glossary;
  declare readonly world: WorldReader;
  declare readonly causes: Causes;
  declare readonly followed: Followed;
  declare readonly boards: BoardWriter;
  readonly roster: Roster = new Roster();
  readonly interception: Interception = new Interception(this);
  /** Called for the next write, if nothing else happens first. See `probe`. */
  #onWrite: (() => void) | undefined;
  /** The tick that events now belong to. */
  protected tick = 0;
  /** `atRest` has nothing to do before the segment has this many words. */
  protected restFrom = 0;
  readonly #unsetReads = new UnsetReads();
  declare private readonly followsEntities: boolean;

  constructor(tape: Tape, glossary: Glossary, world: WorldReader) {
    this.tape = tape;
    this.glossary = glossary;
    this.world = world;
    this.causes = new Causes(tape);
    this.followed = new Followed(tape, world);
    this.boards = new BoardWriter(tape, glossary, this.followed);
    this.followsEntities = world.tellsAnything;
  }

  /** Nothing is half done, so a new segment may begin if one is due. */
  protected abstract atRest(): void;

  // Whether a write changed its key is often unpredictable, so nothing here branches on it: an
  // unchanged write's op is 0, its value is overwritten by the next event, and its stamp is binned.
  wrote(
    board: Blackboard,
    key: Key,
    changed: number,
    first: number,
    second: number,
    third: number,
  ): void {
    const { tape } = this;
    const { words } = tape;
    const at = tape.at | 0;
    const cell = (board.traceCell + 1 + key.index) | 0;
    const mask = (changed << 31) >> 31;
    const op = key.width & mask;
    const end = (at + 1 + op) | 0;
    words[at] = (cell << OP_BITS) | op;
    words[(at + 1) | 0] = first;
    if (key.width > 1) {
      words[(at + 2) | 0] = second;
      if (key.width > 2) words[(at + 3) | 0] = third;
      else if (this.followsEntities === true) this.#follow(key, changed & second, first);
    }
    tape.stamps[cell & mask] = tape.stamp;
    tape.at = end;
    if (end > tape.limit) this.#overflow(board, changed !== 0);
  }

  cleared(board: Blackboard, key: Key, changed: boolean): void {
    const { tape } = this;
    const cell = cellOf(board, key);
    if (changed) tape.stamps[cell] = tape.stamp;
    tape.words[tape.at++] = (cell << OP_BITS) | (changed ? Op.cleared : Op.clearedUnset);
    if (tape.at > tape.limit) this.#overflow(board, changed);
  }

  readUnset(board: Blackboard, key: Key): void {
    const cell = cellOf(board, key);
    if (this.#unsetReads.isWorthAStack(cell, this.tick)) {
      this.tape.put1(Op.stack, this.glossary.use(stackNumber(callStack())));
    }
    this.tape.put1(Op.unsetRead, cell);
    this.atRest();
  }

  observerAdded(board: Blackboard, observer: Observer): void {
    this.#writeObserver(Op.observerAdded, board, observer);
  }

  observerRemoved(board: Blackboard, observer: Observer): void {
    this.#writeObserver(Op.observerRemoved, board, observer);
  }

  enterNotification(width: number): void {
    this.causes.notifyOf((this.tape.offset - 1 - width) | 0);
  }

  telling(_board: Blackboard, observer: Observer): void {
    // Its board's event, or its own being added, has already spelled it out.
    this.causes.tell(observer.traceId);
  }

  posted(board: Blackboard): Poster {
    const { causes, tape } = this;
    // The agents of one system may post to a board that another lists.
    const stepping = stepGate.tracer;
    const isForeign = causes.isOutermost && stepping instanceof BoardRecorder;
    if (isForeign) {
      const writer = this.glossary.use(stepping.causes.writer);
      causes.push();
      causes.become(Op.writer, writer, 0);
    }
    const poster = { writer: causes.writer, event: tape.segmentStart + tape.offset, tracer: this };
    tape.put1(Op.posted, board.traceCell);
    if (isForeign) causes.pop();
    return poster;
  }

  enterPost({ writer, event, tracer }: Poster): void {
    this.causes.push();
    // The board may have changed recorders since, and then the post is in another trace.
    if (tracer !== this) this.causes.become(Op.writer, this.glossary.use(writer), 0);
    else this.causes.become(Op.follower, writer, event - this.tape.segmentStart);
  }

  leave(): void {
    this.causes.pop();
    if (this.tape.pageStart >= this.restFrom) this.atRest();
  }

  variableAdded(owner: Blackboard, variable: Variable): void {
    this.enlist(this.roster.addVariable(this.roster.memberOf(owner), variable), BoardReason.added);
  }

  refused(owner: Blackboard, reason: string): void {
    this.tape.putText(Op.refused, owner.traceCell, clip(reason));
    this.atRest();
  }

  protected enlist(member: Member, reason: number): void {
    member.board.tracer = this;
    this.interception.fit(member);
    this.boards.add(member, reason);
    if (this.tape.isOff) this.delist(member);
  }

  protected delist(member: Member): void {
    this.roster.remove(member);
    this.interception.fit(member);
    member.variables?.forEach((variable) => this.interception.fit(variable));
  }

  /** Calls back from inside the next event if that is a write, and perhaps from a later write. */
  protected probe(onWrite: () => void): void {
    this.#onWrite = onWrite;
    this.tape.limit = -1;
  }

  #follow(key: Key, namesAnother: number, entity: number): void {
    if (key.type === 'entity' && namesAnother !== 0) this.followed.follow(entity);
  }

  #overflow(board: Blackboard, changed: boolean): void {
    this.tape.overflow();
    this.#onWrite?.();
    // A write and the observers that it reaches stay in one segment.
    if (!changed || board.firstObserver === null) this.atRest();
  }

  #writeObserver(op: number, board: Blackboard, observer: Observer): void {
    const writer = this.glossary.use(observerNumber(observer));
    this.tape.put3(op, cellOf(board, observer.key), writer, observer.order);
    this.atRest();
  }
}

function cellOf(board: Blackboard, key: Key): number {
  return board.traceCell + 1 + key.index;
}

import { Blackboard } from '../board/blackboard.ts';
import { callStack } from '../board/call-stack.ts';
import { belongs, type Key } from '../board/key.ts';
import { Op } from '../protocol/events.ts';
import type { KeyMark } from '../protocol/messages.ts';
import type { BoardRecorder } from './board-recorder.ts';
import { editWriter, stackNumber } from './catalogue.ts';
import type { Member } from './roster.ts';
import { backings } from './watch/host.ts';

export type MarkKind = 'frozen' | 'capturing';

interface Mark extends KeyMark {
  readonly kind: MarkKind;
  readonly holder: object;
}

/** A board becomes one of these only while the debugger meddles with it, so others pay nothing. */
class InterceptedBoard extends Blackboard {
  override write(key: Key, code: number, value?: unknown): boolean {
    if (!belongs(key, this.writeGuard)) return super.write(key, code, value);
    return interceptionOf(this).around(this, key, () => super.write(key, code, value));
  }

  override clear(key: Key): boolean {
    if (!belongs(key, this.writeGuard)) return super.clear(key);
    return interceptionOf(this).around(this, key, () => super.clear(key));
  }
}

function interceptionOf(board: Blackboard): Interception {
  return (board.tracer as BoardRecorder).interception;
}

/** Comes between the game and its writes: freezes keys, captures stacks, and reports changes. */
export class Interception {
  readonly #recorder: BoardRecorder;
  #marks: readonly Mark[] = [];
  #onChange: ((member: Member) => void) | undefined;
  /** Told when a mark ends though no reader took it off. */
  onThaw: (() => void) | undefined;

  constructor(recorder: BoardRecorder) {
    this.#recorder = recorder;
  }

  marked(kind: MarkKind): KeyMark[] {
    const { bySerial } = this.#recorder.roster;
    return this.#marks
      .filter((mark) => mark.kind === kind && bySerial.has(mark.board))
      .map(({ board, key }) => ({ board, key }));
  }

  /** Marks a key until its holder goes. Anyone may take a mark off. */
  mark(kind: MarkKind, { board, key }: KeyMark, holder: object | undefined): void {
    const member = this.#recorder.roster.bySerial.get(board);
    const backing = holder && member && backings.get(member.board);
    backing?.read();
    if (kind === 'frozen' && backing?.mayFreeze(key) === false) return;
    const others = this.#marks.filter((one) => !matches(one, kind, board, key));
    this.#update(holder === undefined ? others : [...others, { kind, board, key, holder }]);
  }

  /** Ends a freeze that the game's own object could not be kept to. */
  thaw(board: Blackboard, key: string): void {
    const { serial } = this.#recorder.roster.memberOf(board).info;
    this.mark('frozen', { board: serial, key }, undefined);
    this.onThaw?.();
  }

  release(holder: object): void {
    if (this.#marks.length > 0) this.#update(this.#marks.filter((one) => one.holder !== holder));
  }

  /** Calls back after each change on any board, with its writer still on the stack. */
  watchChanges(onChange: ((member: Member) => void) | undefined): void {
    if (onChange === this.#onChange) return;
    this.#onChange = onChange;
    this.#update(this.#marks);
  }

  /** Gives a board the class that it needs now. One that is no longer traced gets its own back. */
  fit({ board, info }: Member): void {
    const isMarked = this.#marks.length > 0 && this.#marks.some((one) => one.board === info.serial);
    const wanted = board.tracer !== null && (isMarked || this.#onChange !== undefined);
    const wasWanted = board instanceof InterceptedBoard;
    if (wanted || wasWanted) {
      backings.get(board)?.meddle(({ name }) => ({
        frozen: wanted && this.#has('frozen', info.serial, name),
        capturing: wanted && this.#has('capturing', info.serial, name),
        stopping: wanted && this.#onChange !== undefined,
      }));
    }
    if (wanted === wasWanted) return;
    Object.setPrototypeOf(board, (wanted ? InterceptedBoard : Blackboard).prototype);
  }

  around(board: Blackboard, key: Key, write: () => boolean): boolean {
    const { roster, tape, glossary, causes } = this.#recorder;
    const member = roster.memberOf(board);
    const has = (kind: MarkKind): boolean => this.#has(kind, member.info.serial, board.nameOf(key));

    if (has('capturing')) {
      const stack = backings.has(board) ? backings.get(board)!.stack : callStack();
      if (stack !== undefined) tape.put1(Op.stack, glossary.use(stackNumber(stack)));
    }
    if (has('frozen') && causes.writer !== editWriter) {
      tape.put1(Op.blocked, board.traceCell + 1 + key.index);
      return false;
    }
    const changed = write();
    if (changed && board.tracer !== null) this.#onChange?.(member);
    return changed;
  }

  #has(kind: MarkKind, board: number, key: string): boolean {
    return this.#marks.some((one) => matches(one, kind, board, key));
  }

  #update(marks: readonly Mark[]): void {
    this.#marks = marks;
    for (const member of this.#recorder.roster.bySerial.values()) this.fit(member);
  }
}

function matches(mark: Mark, kind: MarkKind, board: number, key: string): boolean {
  return mark.kind === kind && mark.board === board && mark.key === key;
}

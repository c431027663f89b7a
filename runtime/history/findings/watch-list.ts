import { BoardField } from '../../protocol/events.ts';
import type { Segment } from '../segment.ts';
import { infoOf, type Form } from '../stored-board.ts';
import type { Ledger } from './ledger.ts';
import { WatchedBoard, WatchedKey, type Site } from './watched.ts';

/** The boards that are alive at the cursor, and what the present segment's cells stand for. */
export class WatchList {
  /** By cell. A variable's board is its agent's, and cell 0 is the world. */
  boards: (WatchedBoard | undefined)[] = [];
  keys: (WatchedKey | undefined)[] = [];
  readonly #ledger: Ledger;
  readonly #world = new WatchedBoard();
  readonly #bySerial = new Map<number, WatchedBoard>();
  readonly #variables = new Map<number, WatchedKey>();
  readonly #agentless = new Set([this.#world]);
  #stepsInRound = 0;

  constructor(ledger: Ledger) {
    this.#ledger = ledger;
  }

  all(): Iterable<WatchedBoard> {
    return this.#bySerial.values();
  }

  beginSegment(): void {
    this.boards = [this.#world];
    this.keys = [undefined];
  }

  /** Takes in the board event at this offset, and returns that board's keys. */
  enlist(segment: Segment, at: number): readonly WatchedKey[] {
    const form = segment.formOf(this.boards.length);
    const isVariable = form.shape.role === 'variable';
    const serial = segment.words[at + BoardField.serial];
    const keys = isVariable ? [this.#variableOf(segment, form)] : this.#keysOf(segment, form);
    const board = isVariable ? keys[0].board : this.#bySerial.get(serial);
    this.boards.push(board);
    this.keys.push(undefined);
    for (const key of keys) {
      this.boards.push(board);
      this.keys.push(key);
    }
    return keys;
  }

  remove(board: WatchedBoard): void {
    for (const key of [...board.keys, ...board.variables]) this.#endKey(key);
    this.#endSpans(board);
    this.#bySerial.delete(board.serial);
    this.#agentless.delete(board);
  }

  /** Any agent may write a shared board, so its turn lasts as long as the longest wait for one. */
  stepped(longestWait: number): void {
    if (++this.#stepsInRound < longestWait) return;
    this.#stepsInRound = 0;
    for (const board of this.#agentless) board.turns++;
  }

  #boardOf(segment: Segment, form: Form): WatchedBoard {
    let board = this.#bySerial.get(form.board.serial);
    if (board === undefined) {
      board = new WatchedBoard(infoOf(segment, form));
      this.#bySerial.set(board.serial, board);
      if (board.entity === undefined) this.#agentless.add(board);
    }
    return board;
  }

  #variableOf(segment: Segment, form: Form): WatchedKey {
    let key = this.#variables.get(form.board.serial);
    if (key === undefined) {
      const info = infoOf(segment, form);
      key = new WatchedKey(this.#boardOf(segment, form.board.owner.form), info.keys[0], info);
      key.board.variables.push(key);
      this.#variables.set(info.serial, key);
    }
    return key;
  }

  /** As on the board itself, a reload carries a key over to one of the same name and type. */
  #keysOf(segment: Segment, form: Form): WatchedKey[] {
    const board = this.#boardOf(segment, form);
    const { keys: old } = board;
    const infos = form.shape.keys;
    if (old.length === infos.length && old[0]?.info === infos[0]) return old;
    board.keys = infos.map((info) => {
      const key = old.find((one) => one.info.name === info.name && one.info.type === info.type);
      return key === undefined ? new WatchedKey(board, info) : Object.assign(key, { info });
    });
    for (const key of old) if (!board.keys.includes(key)) this.#endKey(key);
    return board.keys;
  }

  #endKey(key: WatchedKey): void {
    key.hasEnded = true;
    this.#endSpans(key);
    if (key.variable !== undefined) this.#variables.delete(key.variable.serial);
  }

  #endSpans(site: Site): void {
    for (const span of site.spans?.values() ?? []) this.#ledger.end(span);
  }
}

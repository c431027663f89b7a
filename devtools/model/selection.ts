import { effect, signal, untracked, type ReadonlySignal, type Signal } from '@preact/signals';
import * as v from 'valibot';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import type { Game } from './game.ts';
import type { Memory } from './memory.ts';

// Serials differ from run to run, so a board is remembered by what a person knows it by.
const markSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ role: v.string(), name: v.string(), entity: v.number() }),
);
type Mark = v.InferOutput<typeof markSchema>;

/** The chosen board of one game. The game shares it with the overlay, and it outlives a reload. */
export class Selection {
  readonly serial: Signal<number | undefined> = signal();
  /** The chosen board as last seen, which still names one that was removed. */
  readonly lastSeen: Signal<BoardInfo | undefined> = signal();
  readonly dispose: () => void;
  readonly #game: Game;
  readonly #memory: Memory;
  readonly #memoryKey: string;
  /** Choices that the game has yet to echo. Their echoes must not undo later choices. */
  readonly #unechoed: (number | null)[] = [];
  #heard: number | null = null;
  /** The board of the run before, until it turns up or another is chosen. */
  #wanted: Mark | undefined;

  constructor(game: Game, moment: ReadonlySignal<MomentView | undefined>, memory: Memory) {
    this.#game = game;
    this.#memory = memory;
    this.#memoryKey = `boardsight:selected:${JSON.stringify([game.origin, game.name])}`;
    const mark = v.safeParse(markSchema, memory.getItem(this.#memoryKey));
    this.#wanted = mark.success ? mark.output : undefined;
    this.dispose = effect(() => {
      const { selected } = game.status.value;
      const now = moment.value;
      untracked(() => {
        this.#hear(selected);
        if (now !== undefined) this.#find(now);
      });
    });
  }

  select(board: BoardInfo | undefined): void {
    this.#choose(board?.serial);
    if (board !== undefined) this.#remember(board);
    if (this.#game.readOnly) return;
    const serial = board?.role === 'agent' ? board.serial : null;
    if (serial === (this.#unechoed.length > 0 ? this.#unechoed.at(-1) : this.#heard)) return;
    this.#unechoed.push(serial);
    this.#game.send({ type: 'select', serial });
  }

  #hear(selected: number | null): void {
    if (selected === this.#heard) return;
    this.#heard = selected;
    const echo = this.#unechoed.indexOf(selected);
    this.#unechoed.splice(0, echo < 0 ? Infinity : echo + 1);
    if (echo < 0) this.#choose(selected ?? undefined);
  }

  #choose(serial: number | undefined): void {
    this.#wanted = undefined;
    this.serial.value = serial;
    this.lastSeen.value = undefined;
    if (serial === undefined) this.#memory.setItem(this.#memoryKey, '');
  }

  #find(moment: MomentView): void {
    if (this.#wanted !== undefined) {
      const { role, name, entity } = this.#wanted;
      const boards = role === 'shared' ? moment.shared : moment.agents;
      const namesakes = boards.filter((board) => board.name === name);
      const found = namesakes.find((board) => board.entity === entity) ?? namesakes.at(0);
      if (found !== undefined) this.select(found);
    } else if (this.serial.value !== undefined && this.lastSeen.value === undefined) {
      const board = moment.board(this.serial.value);
      if (board !== undefined) this.#remember(board);
    }
  }

  #remember(board: BoardInfo): void {
    const { role, name, entity } = board;
    this.lastSeen.value = board;
    this.#memory.setItem(this.#memoryKey, JSON.stringify({ role, name, entity }));
  }
}

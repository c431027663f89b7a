import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Value } from '../../runtime/values/value-type.ts';
import type { KeyRow } from './board-rows.ts';
import type { Game } from './game.ts';
import type { Playhead } from './playhead.ts';
import { InputError } from './parse-number.ts';
import { exactText, parseValue } from './parse-value.ts';

/** A value being typed. It lives here, where no update of the board can disturb it. */
export interface Draft {
  readonly row: KeyRow;
  readonly text: string;
  readonly error?: string;
}

/** Edits one key at a time, through the game's own write path. */
export class Editor {
  readonly draft: Signal<Draft | undefined> = signal();
  /** False in the past, and if the game is read-only or has ended. A draft is kept for the return to live. */
  readonly isOn: ReadonlySignal<boolean>;
  readonly #game: Game;
  readonly #playhead: Playhead;

  constructor(game: Game, playhead: Playhead) {
    this.#game = game;
    this.#playhead = playhead;
    this.isOn = computed(() => playhead.isLive.value && game.isChangeable);
  }

  begin(row: KeyRow): void {
    if (this.#playhead.isLive.peek()) this.draft.value = draftOf(row);
  }

  type(text: string): void {
    const draft = this.draft.peek();
    if (draft !== undefined) this.draft.value = { row: draft.row, text };
  }

  cancel(): void {
    this.draft.value = undefined;
  }

  /** Sends the draft. It stays open, with the reason, unless the game takes it. */
  async commit(): Promise<void> {
    const draft = this.draft.peek();
    const moment = this.#playhead.moment.peek();
    if (draft === undefined || moment === undefined) return;
    try {
      await this.#write(draft, parseValue(draft.row.key.type, draft.text, moment));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.draft.value = { ...draft, error: error.message };
    }
  }

  clear(row: KeyRow): Promise<void> {
    const draft = this.draft.peek();
    return this.#write(draft?.row.id === row.id ? draft : draftOf(row), undefined);
  }

  async #write(draft: Draft, value: Value | undefined): Promise<void> {
    if (!this.#playhead.isLive.peek()) return;
    const error = await this.#game.write(draft.row.serial, draft.row.key.name, value);
    // The answer may come after the user has typed on, which is not to be thrown away.
    const open = this.draft.peek();
    if (open !== undefined && open !== draft) return;
    this.draft.value = error === undefined ? undefined : { ...draft, error };
  }
}

function draftOf(row: KeyRow): Draft {
  return { row, text: exactText(row.key.type, row.state.value) };
}

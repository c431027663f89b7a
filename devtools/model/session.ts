import { computed, type ReadonlySignal } from '@preact/signals';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { AgentList } from './agent-list.ts';
import { Editor } from './editor.ts';
import { countOf, formatSeconds } from './format-amount.ts';
import type { Game } from './game.ts';
import type { Preferences } from './preferences.ts';
import { Selection, type Memory } from './selection.ts';

/** All that the panel shows of one game. */
export class Session {
  readonly game: Game;
  readonly preferences: Preferences;
  /** The one moment that every view reads. */
  readonly moment: ReadonlySignal<MomentView | undefined>;
  readonly selection: Selection;
  /** The selected board, if it exists at the moment. */
  readonly board: ReadonlySignal<BoardInfo | undefined>;
  readonly list: AgentList;
  readonly editor: Editor;

  constructor(game: Game, preferences: Preferences, memory: Memory) {
    this.game = game;
    this.preferences = preferences;
    this.moment = game.trace.latest;
    this.selection = new Selection(game, this.moment, memory);
    this.board = computed(() => {
      const serial = this.selection.serial.value;
      return serial === undefined ? undefined : this.moment.value?.board(serial);
    });
    this.list = new AgentList(this.moment, preferences.search, preferences.order);
    this.editor = new Editor(game, this.moment);
  }

  /** How long before the moment a tick was: in seconds, or in ticks if its time is not held. */
  ageOf(tick: number | undefined): string {
    const moment = this.moment.value;
    if (tick === undefined || moment === undefined) return '–';
    if (tick === moment.tick) return 'now';
    const then = this.game.trace.history.timeOf(tick);
    return then === undefined
      ? countOf(moment.tick - tick, 'tick')
      : formatSeconds(moment.time - then);
  }

  togglePause(): void {
    this.game.send({ type: this.game.status.peek().paused ? 'resume' : 'pause' });
  }

  step(): void {
    this.game.send({ type: 'step' });
  }

  dispose(): void {
    this.selection.dispose();
    this.game.trace.watch(false);
  }
}

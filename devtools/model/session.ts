import { computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Direction } from '../../runtime/history/lanes-steps.ts';
import type { MomentView } from '../../runtime/history/moment-view.ts';
import type { BoardInfo } from '../../runtime/protocol/world-view.ts';
import { AgentList } from './agent-list.ts';
import { Breakpoints } from './breakpoints.ts';
import { Editor } from './editor.ts';
import { Findings } from './findings.ts';
import { countOf, formatSeconds } from './format-amount.ts';
import type { Game } from './game.ts';
import { Inquiry } from './inquiry.ts';
import { HistorySearch } from './history-search.ts';
import type { Memory } from './memory.ts';
import { Playhead } from './playhead.ts';
import type { Preferences } from './preferences.ts';
import { project } from './projector.ts';
import { Selection } from './selection.ts';
import { Timeline } from './timeline.ts';

/** A value, or with no key an action, that the user wants explained. */
export interface Asked {
  /** For a variable, the variable's own serial. */
  readonly serial: number;
  readonly key?: string;
}

/** All that the panel shows of one game. */
export class Session {
  readonly game: Game;
  readonly preferences: Preferences;
  readonly playhead: Playhead;
  /** Each pick is a new object, even of the same key. */
  readonly asked: Signal<Asked | undefined> = signal();
  /** The one moment that every view reads. */
  readonly moment: ReadonlySignal<MomentView | undefined>;
  readonly selection: Selection;
  /** The selected board, if it exists at the moment. */
  readonly board: ReadonlySignal<BoardInfo | undefined>;
  readonly list: AgentList;
  readonly editor: Editor;
  readonly breakpoints: Breakpoints;
  readonly search: HistorySearch;
  readonly findings: Findings;
  readonly inquiry: Inquiry;
  readonly timeline: Timeline;
  readonly #stopProjecting: () => void;

  constructor(game: Game, preferences: Preferences, memory: Memory) {
    this.game = game;
    this.preferences = preferences;
    this.playhead = new Playhead(game.trace.history, game.trace.latest);
    this.moment = this.playhead.moment;
    this.selection = new Selection(game, this.moment, memory);
    this.board = computed(() => {
      const serial = this.selection.serial.value;
      return serial === undefined ? undefined : this.moment.value?.board(serial);
    });
    this.list = new AgentList(game, this.moment, preferences, memory);
    this.breakpoints = new Breakpoints(game, memory, (agent) => {
      this.playhead.goLive();
      this.selection.select(agent);
    });
    this.search = new HistorySearch(game.trace.history);
    this.editor = new Editor(game, this.playhead);
    this.findings = new Findings(game, memory);
    this.inquiry = new Inquiry(this);
    this.timeline = new Timeline(this);
    this.#stopProjecting = project(this);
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

  /** Moves the playhead by one event of the selected board, or with none, of the whole game. */
  stepEvent(direction: Direction): void {
    this.playhead.stepEvent(direction, this.selection.serial.peek());
  }

  /** Pausing leaves the playhead where it is, so that the history under it stops being dropped. */
  togglePause(): void {
    const { paused } = this.game.status.peek();
    if (paused) this.playhead.goLive();
    this.game.send({ type: paused ? 'resume' : 'pause' });
  }

  step(): void {
    this.playhead.goLive();
    this.game.send({ type: 'step' });
  }

  dispose(): void {
    this.playhead.stop();
    this.#stopProjecting();
    this.timeline.dispose();
    this.breakpoints.dispose();
    this.search.dispose();
    this.selection.dispose();
    this.findings.dispose();
    this.inquiry.dispose();
    this.game.trace.watch(false);
  }
}

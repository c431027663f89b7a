import { effect, signal, untracked, type Signal } from '@preact/signals';
import { Games } from './games.ts';
import type { HistoryCap } from './history-cap.ts';
import { Preferences } from './preferences.ts';
import type { Memory } from './memory.ts';
import { Session } from './session.ts';

/** The panel's whole state. */
export class PanelModel {
  readonly games: Games = new Games();
  /** The game on show. */
  readonly session: Signal<Session | undefined> = signal();
  /** A panel that nobody sees asks for no trace, and catches up when it is seen again. */
  readonly visible: Signal<boolean> = signal(false);
  readonly cap: HistoryCap;
  readonly #stops: (() => void)[];

  constructor(memory: Memory, cap: HistoryCap) {
    this.cap = cap;
    const preferences = new Preferences();
    this.#stops = [
      effect(() => {
        const game = this.games.shown.value;
        const session = game && untracked(() => new Session(game, preferences, memory));
        this.session.value = session;
        return () => session?.dispose();
      }),
      effect(() => {
        // A recording is held whole: its file has limits of its own.
        const games = this.games.all.value.filter(({ recording }) => recording === undefined);
        for (const { trace } of games) trace.keepAtMost(cap.bytes.value);
      }),
      effect(() => this.session.value?.game.trace.watch(this.visible.value)),
    ];
  }

  dispose(): void {
    for (const stop of this.#stops) stop();
    this.session.value = undefined;
    this.games.dispose();
  }
}

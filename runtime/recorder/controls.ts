import type { GameStatus } from '../protocol/messages.ts';

/** What all of a game's readers share: who holds it, and which agents are selected and pinned. */
export class Controls {
  readonly #holders = new Set<object>();
  readonly #pinned = new Set<number>();
  readonly #onChange: () => void;
  #selected: number | null = null;
  #stepsAllowed = 0;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  get status(): GameStatus {
    return { paused: this.#holders.size > 0, selected: this.#selected, pinned: [...this.#pinned] };
  }

  mayStep(): boolean {
    if (this.#holders.size === 0) return true;
    if (this.#stepsAllowed === 0) return false;
    this.#stepsAllowed--;
    return true;
  }

  /** Holds the game until this holder goes, and lets some steps through first. */
  hold(holder: object, steps: number): void {
    this.#stepsAllowed = this.#holders.size === 0 ? steps : this.#stepsAllowed + steps;
    this.#holders.add(holder);
    this.#onChange();
  }

  /** Resume means "run", whichever panel paused. */
  resume(): void {
    this.#holders.clear();
    this.#onChange();
  }

  release(holder: object): void {
    if (this.#holders.delete(holder)) this.#onChange();
  }

  select(serial: number | null): void {
    this.#selected = serial;
    this.#onChange();
  }

  pin(serial: number, pinned: boolean): void {
    if (pinned) this.#pinned.add(serial);
    else this.#pinned.delete(serial);
    this.#onChange();
  }
}

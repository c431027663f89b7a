import {
  MAX_SCENE_AGENTS,
  type GameMarks,
  type GameStatus,
  type KeyMark,
} from '../protocol/messages.ts';
import type { MarkKind } from './interception.ts';
import type { Recorder } from './recorder.ts';
import { hosts } from './watch/host.ts';

/**
 * What all of a game's readers share: holds, frozen keys, the selection and the pins. A holder is
 * the reader that a hold ends with.
 */
export class Controls {
  readonly #recorder: Recorder;
  readonly #onChange: () => void;
  readonly #holders = new Set<object>();
  /** The holder of each agent that is held alone, by serial. */
  readonly #held = new Map<number, object>();
  readonly #pinned = new Set<number>();
  #selected: number | null = null;
  #stepsAllowed = 0;

  constructor(recorder: Recorder, onChange: () => void) {
    this.#recorder = recorder;
    this.#onChange = onChange;
    recorder.interception.onThaw = onChange;
  }

  get status(): GameStatus {
    return { paused: this.#holders.size > 0, selected: this.#selected, pinned: [...this.#pinned] };
  }

  get marks(): GameMarks {
    const { interception, roster } = this.#recorder;
    return {
      held: [...this.#held.keys()].filter((serial) => roster.bySerial.has(serial)),
      frozen: interception.marked('frozen'),
      capturing: interception.marked('capturing'),
    };
  }

  mayStep(): boolean {
    if (this.#holders.size === 0) return true;
    if (this.#stepsAllowed === 0) return false;
    this.#stepsAllowed--;
    return true;
  }

  /** Holds the game. With `step`, one more step is let through first. */
  hold(holder: object, step = false): void {
    const pending = this.#holders.size === 0 ? 0 : this.#stepsAllowed;
    this.#stepsAllowed = step ? pending + 1 : 0;
    this.#holders.add(holder);
    this.#holdChanged();
  }

  /** Resume means "run", whichever panel paused. */
  resume(): void {
    this.#holders.clear();
    this.#holdChanged();
  }

  /** Holds one agent; or with no holder, lets it go. Call `announce` after the last. */
  holdAgent(serial: number, holder: object | undefined): void {
    const agent = this.#recorder.roster.bySerial.get(serial)?.agent;
    if (agent !== undefined) agent.held = holder !== undefined;
    if (agent !== undefined && holder !== undefined) this.#held.set(serial, holder);
    else this.#held.delete(serial);
    if (agent !== undefined) hosts.get(agent.ai)?.heldChanged(agent);
  }

  mark(kind: MarkKind, key: KeyMark, holder: object | undefined): void {
    this.#recorder.interception.mark(kind, key, holder);
    this.#onChange();
  }

  /** Ends all that a holder did to the game. */
  release(holder: object): void {
    this.#holders.delete(holder);
    for (const [serial, other] of this.#held)
      if (other === holder) this.holdAgent(serial, undefined);
    this.#recorder.interception.release(holder);
    this.#holdChanged();
  }

  select(serial: number | null): void {
    this.#selected = serial;
    this.#onChange();
  }

  pin(serial: number, pinned: boolean): void {
    if (pinned) this.#pinned.add(serial);
    else this.#pinned.delete(serial);
    const [oldest] = this.#pinned;
    if (this.#pinned.size > MAX_SCENE_AGENTS) this.#pinned.delete(oldest);
    this.#onChange();
  }

  announce(): void {
    this.#onChange();
  }

  /** A game that stopped its own loop for a hold would never ask again, so it is told. */
  #holdChanged(): void {
    this.#onChange();
    if (this.#holders.size === 0 || this.#stepsAllowed > 0) hosts.get(this.#recorder.ai)?.mayGoOn();
  }
}

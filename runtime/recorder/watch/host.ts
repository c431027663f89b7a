import type { Agent } from '../../agents/agent.ts';
import type { AiSystem } from '../../agents/ai-system.ts';
import type { Blackboard } from '../../board/blackboard.ts';
import type { Key } from '../../board/key.ts';
import type { Input } from '../../values/value-type.ts';

// All that the recorder knows of `watch`: boards and systems whose truth lies in the game's objects.

/** What the debugger wants of one key. */
export interface Meddling {
  readonly frozen: boolean;
  readonly capturing: boolean;
  /** A breakpoint must be tested inside each assignment. */
  readonly stopping: boolean;
}

/** The game's object behind a board. */
export interface Backing {
  /** The stack of the assignment that is being recorded. One that was noticed later has none. */
  readonly stack: string | undefined;
  /** Brings the board up to date. */
  read(): void;
  /** False, with the reason reported, if nothing could keep the field as it is. */
  mayFreeze(name: string): boolean;
  meddle(wanted: (key: Key) => Meddling): void;
  /** Assigns the field, or throws the reason why not. */
  edit(key: Key, value: Input | undefined): void;
}

/** The game behind a system. */
export interface Host {
  /** A hold of the game has ended, or a step may go through it. */
  mayGoOn(): void;
  heldChanged(agent: Agent): void;
}

export const backings = new WeakMap<Blackboard, Backing>();
export const hosts = new WeakMap<AiSystem, Host>();

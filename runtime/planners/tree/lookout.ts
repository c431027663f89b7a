import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { observerSites, type Observer } from '../../board/observers.ts';
import { runsOf } from './agent-trees.ts';
import type { WatchedKey } from './flat-tree.ts';
import { sharedWatchOf, type SharedWatch } from './shared-watch.ts';

const lookouts = /* @__PURE__ */ new WeakMap<Agent, Lookout[]>();

/**
 * One agent's observers for one tree. They stay between runs, so that a restart makes no garbage.
 * A reload may come between two runs and carries observers over, so these hold on to the tree only
 * while it runs, and leave once they find that it is no longer the agent's.
 */
export class Lookout {
  /** The run to wake. */
  listener: { isStirred: boolean } | null = null;
  readonly #agent: Agent;
  readonly #subject: number;
  readonly #observers: (Observer | undefined)[];
  readonly #shared: (SharedWatch | undefined)[];
  /** For each watched key, the event in which its observer was last told. */
  readonly #reasons: number[];

  constructor(agent: Agent, watched: readonly WatchedKey[], subject: number) {
    this.#agent = agent;
    this.#subject = subject;
    const kept = (lookouts.get(agent) ?? []).filter((other) => !other.#leaveIfStale());
    lookouts.set(agent, kept.concat(this));
    this.#reasons = watched.map(() => NO_REASON);
    this.#shared = watched.map(({ key, shared }) => shared && sharedWatchOf(shared, key));
    this.#observers = watched.map(({ key, shared, label, stack }, place) => {
      if (shared !== undefined) return undefined;
      observerSites.set(label, stack);
      return agent.board.addObserver(key, this.#takeNote.bind(this, place), label);
    });
  }

  /** The event to blame for the present value of a watched key. */
  reasonOf(place: number): number {
    if (place < 0) return NO_REASON;
    const watch = this.#shared[place];
    if (watch === undefined) return this.#reasons[place];
    return watch.shared.host === this.#agent.ai ? watch.reason : NO_REASON;
  }

  #takeNote(place: number): void {
    this.#reasons[place] = this.#agent.board.tracer?.reason() ?? NO_REASON;
    if (this.listener === null) this.#leaveIfStale();
    else this.listener.isStirred = true;
  }

  #leaveIfStale(): boolean {
    if (runsOf(this.#agent)[this.#subject]?.lookout === this) return false;
    for (const observer of this.#observers) this.#agent.board.removeObserver(observer);
    return true;
  }
}

import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import type { Blackboard } from '../../board/blackboard.ts';
import type { Key } from '../../board/key.ts';
import { observerSites, type Observer } from '../../board/observers.ts';
import { runsOf } from './agent-trees.ts';
import type { WatchedKey } from './flat-tree.ts';
import { SharedWatch, sharedWatchOf } from './shared-watch.ts';

const lookouts = /* @__PURE__ */ new WeakMap<Agent, Lookout[]>();

/**
 * One agent's observers for one tree. They stay between runs, so that a restart makes no garbage.
 * A reload may come between two runs and carries observers over, so these hold on to the tree only
 * while it runs, and leave once they find that it is no longer the agent's.
 */
export class Lookout {
  /** The run to wake. */
  listener: { isStirred: boolean } | null = null;
  /** For each watched key, the event in which its observer was last told. Absent until traced. */
  #reasons: number[] | undefined;
  readonly #agent: Agent;
  readonly #subject: number;
  /** For each watched key, the agent's own observer or the one that all share. */
  readonly #observers: (Observer | SharedWatch)[];

  constructor(agent: Agent, watched: readonly WatchedKey[], subject: number) {
    this.#agent = agent;
    this.#subject = subject;
    const kept = (lookouts.get(agent) ?? []).filter((other) => !other.#leaveIfStale());
    lookouts.set(agent, kept.concat(this));
    const takeNote = this.#takeNote.bind(this);
    this.#observers = watched.map(({ key, shared, label, stack }) => {
      if (shared !== undefined) return sharedWatchOf(shared, key);
      observerSites.set(label, stack);
      return agent.board.addObserver(key, takeNote, label);
    });
  }

  /** The event to blame for the present value of a watched key. */
  reasonOf(place: number): number {
    if (place < 0) return NO_REASON;
    const watch = this.#observers[place];
    if (!(watch instanceof SharedWatch)) return this.#reasons?.[place] ?? NO_REASON;
    return watch.shared.host === this.#agent.ai ? watch.reason : NO_REASON;
  }

  #takeNote(board: Blackboard, key: Key): void {
    if (board.tracer === null) this.#reasons = undefined;
    else this.#noteReason(key);
    if (this.listener === null) this.#leaveIfStale();
    else this.listener.isStirred = true;
  }

  #noteReason(key: Key): void {
    const observers = this.#observers;
    const reasons = (this.#reasons ??= observers.map(noReason));
    for (let place = 0; place < observers.length; place++) {
      const observer = observers[place];
      if (observer instanceof SharedWatch || observer.key !== key) continue;
      reasons[place] = this.#agent.board.tracer!.reason();
    }
  }

  #leaveIfStale(): boolean {
    if (runsOf(this.#agent)[this.#subject]?.lookout === this) return false;
    for (const observer of this.#observers) {
      if (!(observer instanceof SharedWatch)) this.#agent.board.removeObserver(observer);
    }
    return true;
  }
}

function noReason(): number {
  return NO_REASON;
}

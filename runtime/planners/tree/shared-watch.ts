import { NO_REASON, type SystemTracer } from '../../agents/system-tracer.ts';
import type { Key } from '../../board/key.ts';
import type { SharedBlackboard } from '../../board/shared-blackboard.ts';

/**
 * The one observer that all trees and agents have on a shared key. A write then costs the same for
 * any number of agents, each of which finds the count moved on its own next turn.
 */
export class SharedWatch {
  readonly shared: SharedBlackboard;
  changes = 0;
  /** The event in which it was last told. */
  reason: number = NO_REASON;

  constructor(shared: SharedBlackboard, key: Key) {
    this.shared = shared;
    const takeNote = (): void => {
      this.changes++;
      this.reason = (shared.board.tracer as SystemTracer | null)?.reason() ?? NO_REASON;
    };
    shared.board.addObserver(key, takeNote, `trees on ${key.name}`);
  }
}

const watches = /* @__PURE__ */ new WeakMap<SharedBlackboard, SharedWatch[]>();

export function sharedWatchOf(shared: SharedBlackboard, key: Key): SharedWatch {
  const byKey = watches.get(shared) ?? [];
  watches.set(shared, byKey);
  return (byKey[key.index] ??= new SharedWatch(shared, key));
}

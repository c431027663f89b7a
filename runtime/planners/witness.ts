import type { Agent } from '../agents/agent.ts';
import { NO_REASON, type SystemTracer } from '../agents/system-tracer.ts';
import type { Blackboard } from '../board/blackboard.ts';
import type { Key } from '../board/key.ts';
import { Observer, observerSites } from '../board/observers.ts';
import { boardOf, type KeySource } from './key-source.ts';

const LABEL = 'decision input';

/**
 * Remembers the event of a key's last change, so that a planner that reads the key on its own
 * schedule can name that event as its cause. It exists only while the board is traced, serves all
 * planners, and holds nothing of any, so a hot reload need not remove it.
 */
class Witness extends Observer {
  reason = NO_REASON;
  declare readonly tracer: SystemTracer;

  constructor(key: Key, tracer: SystemTracer) {
    // No line of the game stands for it.
    observerSites.set(LABEL, '');
    super(key, note, LABEL);
    this.tracer = tracer;
  }
}

/** An observer is its callback's `this`. A closure for each would be two more cache misses a write. */
function note(this: Witness, board: Blackboard): void {
  if (board.tracer === this.tracer) this.reason = this.tracer.reason();
  else board.removeObserver(this);
}

/** A shared board may have an observer for each agent, which is too many to walk each time. */
const onShared = /* @__PURE__ */ new WeakMap<KeySource, Witness>();

function witnessOf(board: Blackboard, source: KeySource): Witness | undefined {
  const known = source.shared && onShared.get(source);
  if (known?.board === board) return known;
  for (let observer = board.firstObserver; observer !== null; observer = observer.next) {
    if (observer.key !== source.key || !(observer instanceof Witness)) continue;
    if (source.shared !== undefined) onShared.set(source, observer);
    return observer;
  }
  return undefined;
}

/** Has a key's changes noted from now on, if the agent's tracer records its board. */
export function witness(agent: Agent, source: KeySource): void {
  const { tracer } = agent;
  const board = boardOf(agent, source);
  // A key of another layout is left for the planner's own read to refuse.
  if (tracer === null || board.tracer !== tracer || board.layout !== source.key.layout) return;
  const known = witnessOf(board, source);
  if (known?.tracer === tracer) return;
  board.removeObserver(known);
  board.attach(new Witness(source.key, tracer));
}

/** The event in which a key's witness was last told, or `NO_REASON`. */
export function lastChangeOf(agent: Agent, source: KeySource): number {
  const known = witnessOf(boardOf(agent, source), source);
  return known?.tracer === agent.tracer ? known.reason : NO_REASON;
}

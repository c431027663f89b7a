import type { Agent } from '../agents/agent.ts';
import { NO_REASON, type SystemTracer } from '../agents/system-tracer.ts';
import type { Blackboard } from '../board/blackboard.ts';
import { observerSites, type Observer } from '../board/observers.ts';
import { boardOf, type KeySource } from './key-source.ts';

const LABEL = 'decision input';

/**
 * Remembers the event of a key's last change, so that a planner that reads the key on its own
 * schedule can name that event as its cause. It exists only while the board is traced, serves all
 * planners, and holds nothing of any, so a hot reload need not remove it.
 */
class Witness {
  reason = NO_REASON;
  readonly tracer: SystemTracer;
  readonly observer: Observer;

  constructor(board: Blackboard, { key }: KeySource, tracer: SystemTracer) {
    this.tracer = tracer;
    // No line of the game stands for it.
    observerSites.set(LABEL, '');
    this.observer = board.addObserver(key, this.#note, LABEL);
  }

  readonly #note = (board: Blackboard): void => {
    if (board.tracer === this.tracer) this.reason = this.tracer.reason();
    else board.removeObserver(this.observer);
  };
}

// By the key's name, as observers are carried over a reload.
const witnesses = /* @__PURE__ */ new WeakMap<Blackboard, Map<string, Witness>>();

/** Has a key's changes noted from now on, if the agent's tracer records its board. */
export function witness(agent: Agent, source: KeySource): void {
  const { tracer } = agent.board;
  const board = boardOf(agent, source);
  // A key of another layout is left for the planner's own read to refuse.
  if (tracer === null || board.tracer !== tracer || board.layout !== source.key.layout) return;
  let byName = witnesses.get(board);
  if (byName === undefined) witnesses.set(board, (byName = new Map()));
  const known = byName.get(source.key.name);
  if (known?.tracer === tracer && known.observer.board !== null) return;
  board.removeObserver(known?.observer);
  byName.set(source.key.name, new Witness(board, source, tracer));
}

/** The event in which a key's witness was last told, or `NO_REASON`. */
export function lastChangeOf(agent: Agent, source: KeySource): number {
  const known = witnesses.get(boardOf(agent, source))?.get(source.key.name);
  return known?.tracer === agent.board.tracer ? known.reason : NO_REASON;
}

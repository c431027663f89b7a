import type { StoredBoard } from './stored-board.ts';

/** For each topic, the agents whose tests have read it since it last changed. */
export class Watchers<Topic> {
  readonly #byTopic = new Map<Topic, Set<StoredBoard>>();
  readonly #stale: Set<StoredBoard>;

  constructor(stale: Set<StoredBoard>) {
    this.#stale = stale;
  }

  get isEmpty(): boolean {
    return this.#byTopic.size === 0;
  }

  add(topic: Topic, agent: StoredBoard): void {
    const agents = this.#byTopic.get(topic);
    if (agents === undefined) this.#byTopic.set(topic, new Set([agent]));
    else agents.add(agent);
  }

  /** Marks a topic's watchers as stale. Those that still care add themselves again when tested. */
  wake(topic: Topic): void {
    const agents = this.#byTopic.get(topic);
    if (agents === undefined) return;
    for (const agent of agents) this.#stale.add(agent);
    this.#byTopic.delete(topic);
  }
}

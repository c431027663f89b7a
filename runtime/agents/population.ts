import { changeLayout, closeBoard } from '../board/board-lifecycle.ts';
import type { Entity } from '../values/value-type.ts';
import type { Agent } from './agent.ts';
import type { Kind } from './kind.ts';
import type { SensorSet } from './sensor-set.ts';
import { TurnQueue } from './turn-queue.ts';

/** A system's agents, and the sensor sets that they use. */
export class Population {
  readonly byEntity = new Map<Entity, Agent>();
  readonly queue = new TurnQueue();
  /** Each set that some agent in the queue uses, once. */
  sensorSets: readonly SensorSet[] = [];
  readonly #users = new Map<SensorSet, number>();

  /** Gives an agent its turns. */
  enrol(agent: Agent): void {
    this.queue.add(agent);
    this.#countUser(agent.kind, 1);
  }

  remove(agent: Agent): void {
    agent.stopActions('aborted');
    agent.removed = true;
    if (this.byEntity.get(agent.entity) === agent) this.byEntity.delete(agent.entity);
    this.queue.remove(agent);
    this.#countUser(agent.kind, -1);
    agent.board.tracer?.agentRemoved(agent);
    agent.ownVariables?.close();
    closeBoard(agent.board);
  }

  reload(kind: Kind): void {
    const agents = [...this.byEntity.values()].filter((agent) => agent.kind.name === kind.name);
    // Old code may reach other agents' boards with old keys, so all of it stops before any moves.
    for (const agent of agents) agent.stopActions('aborted');
    for (const agent of agents) {
      this.#countUser(agent.kind, -1);
      this.#countUser(kind, 1);
      if (agent.board.layout !== kind.layout) changeLayout(agent.board, kind.layout);
      agent.adopt(kind);
      agent.board.tracer?.agentReloaded(agent);
    }
  }

  #countUser({ sensors }: Kind, change: number): void {
    if (sensors === undefined) return;
    const users = (this.#users.get(sensors) ?? 0) + change;
    if (users === 0) this.#users.delete(sensors);
    else this.#users.set(sensors, users);
    if (this.#users.size !== this.sensorSets.length) this.sensorSets = [...this.#users.keys()];
  }
}

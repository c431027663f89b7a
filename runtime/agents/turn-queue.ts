import type { Agent } from './agent.ts';
import type { AiSystem } from './ai-system.ts';
import type { Governor, Schedule } from './governor.ts';

/**
 * Gives agents their turns. They stand in a ring, longest wait first, and newcomers join at the
 * back, so nobody is starved however the others come and go.
 */
export class TurnQueue {
  readonly schedule: Schedule = { population: 0, thought: 0, overBudget: 0, longestWait: 0 };
  #front: Agent | null = null;
  #size = 0;
  // Agents that last thought on the same tick share one boxed delta. The string keeps this from
  // becoming an array of raw doubles, each read of which would be boxed anew.
  readonly #delta: [number, string] = [0, 'boxed'];

  add(agent: Agent): void {
    const front = (this.#front ??= agent);
    agent.next = front;
    agent.previous = front.previous;
    front.previous.next = agent;
    front.previous = agent;
    this.#size++;
  }

  remove(agent: Agent): void {
    agent.previous.next = agent.next;
    agent.next.previous = agent.previous;
    if (this.#front === agent) this.#front = this.#size === 1 ? null : agent.next;
    agent.next = agent;
    agent.previous = agent;
    this.#size--;
  }

  /** Runs the turns of the step that has just begun. Nobody joins or leaves meanwhile. */
  run(ai: AiSystem, governor: Governor, seconds: number): void {
    const { tick, time } = ai;
    const { maxInterval } = governor;
    const population = this.#size;
    const wanted = governor.count(tick, population);
    const delta = this.#delta;
    let agent = this.#front!;
    let deltaWait = 0;
    let thought = 0;

    this.schedule.longestWait = population === 0 ? 0 : tick - agent.lastTick;
    for (let seen = 0; seen < population; seen++, agent = agent.next) {
      const wait = tick - agent.lastTick;
      if (thought >= wanted && wait < maxInterval) break;
      if (wait !== deltaWait) {
        deltaWait = wait;
        delta[0] = wait === 1 ? seconds : time - agent.lastTime;
      }
      agent.lastTick = tick;
      agent.lastTime = time;
      if (agent.held || agent.leaving) continue;
      think(agent, delta[0]);
      thought++;
    }
    this.#front = agent;
    this.schedule.population = population;
    this.schedule.thought = thought;
    this.schedule.overBudget = Math.max(0, thought - governor.budget);
  }
}

function think(agent: Agent, delta: number): void {
  agent.board.tracer?.turn(agent);
  if (agent.kind.sensors?.sense(agent) === false) {
    agent.stopActions('failed');
  } else if (agent.brain !== null && agent.brain.tick(delta) !== 'running') {
    agent.stopActions('aborted');
  }
}

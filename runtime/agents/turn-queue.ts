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

  /**
   * The time of each tick on which some agent last thought, by the tick's low bits. A time in each
   * agent would be an object of its own, and one more cache miss in every turn.
   */
  #times = new Float64Array(8);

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
    this.#noteTime(ai);
    for (let seen = 0; seen < population; seen++, agent = agent.next) {
      const wait = tick - agent.lastTick;
      if (thought >= wanted && wait < maxInterval) break;
      if (wait !== deltaWait) {
        deltaWait = wait;
        delta[0] = wait === 1 ? seconds : time - this.#timeOf(agent.lastTick);
      }
      agent.lastTick = tick;
      if (agent.held || agent.leaving) continue;
      think(agent, delta[0]);
      thought++;
    }
    this.#front = agent;
    this.schedule.population = population;
    this.schedule.thought = thought;
    this.schedule.overBudget = Math.max(0, thought - governor.budget);
  }

  #timeOf(tick: number): number {
    return this.#times[tick & (this.#times.length - 1)];
  }

  #noteTime({ tick, time }: AiSystem): void {
    const { length } = this.#times;
    if (this.schedule.longestWait >= length) {
      const times = new Float64Array(length * 2);
      for (let past = tick - length; past < tick; past++) {
        times[past & (times.length - 1)] = this.#timeOf(past);
      }
      this.#times = times;
    }
    this.#times[tick & (this.#times.length - 1)] = time;
  }
}

function think(agent: Agent, delta: number): void {
  const { tracer } = agent;
  const { sensors } = agent.kind;
  if (tracer !== null) tracer.turn(agent);
  if (sensors !== undefined && sensors.sense(agent) === false) {
    agent.stopActions('failed');
  } else if (agent.brain !== null && agent.brain.tick(delta) !== 'running') {
    agent.stopActions('aborted');
  }
}

import type { Agent } from '../agents/agent.ts';
import { reportLatestNoise, reportPercept } from './attention.ts';
import type { Mind } from './mind.ts';
import type { Percept } from './percepts.ts';
import type { Filter } from './search.ts';

export interface HearingOptions {
  /** How far a noise of loudness 1 is heard. */
  readonly radius: number;
}

/** Takes in the noises that have waited for this turn. */
export function hear(agent: Agent, mind: Mind, filter: Filter | undefined): void {
  const { waiting, waitingNoises, noises } = mind;
  const { tracer } = agent.board;
  const noisesBefore = noises.size;

  // From the end, so that a filter that throws loses no noise but the one that it was asked about.
  while (waiting.size > 0) {
    const noise = waiting.list[--waiting.size];
    const entity = noise.entity!;
    if (agent.ai.world.exists?.(entity) === false) {
      // A grenade is still heard, but no key should be made to name it.
      takeIn(noise, noises.take(null), mind);
    } else if (filter === undefined || filter(agent, entity)) {
      takeIn(noise, mind.heard.take(entity), mind);
      reportPercept(agent, entity, tracer);
    }
  }
  for (let at = 0; at < waitingNoises.size; at++) {
    takeIn(waitingNoises.list[at], noises.take(null), mind);
  }
  waitingNoises.size = 0;
  if (noises.size > noisesBefore) reportLatestNoise(agent, mind, tracer);
}

function takeIn(noise: Percept, percept: Percept, mind: Mind): void {
  percept.position.copy(noise.position);
  percept.time = noise.time;
  percept.turn = mind.turn;
  percept.perceived = true;
}

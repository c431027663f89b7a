import type { Agent } from '../agents/agent.ts';
import { TIME_SLACK } from '../values/time-slack.ts';
import { reportLatestNoise, reportPercept } from './attention.ts';
import type { Mind } from './mind.ts';
import type { Percepts } from './percepts.ts';

/** Turns what was not perceived on this turn into a memory, and forgets what is too old or gone. */
export function fade(agent: Agent, mind: Mind, percepts: Percepts): void {
  const { time, world } = agent.ai;
  const { tracer } = agent.board;
  const { memorySeconds } = mind.limits;

  for (let at = percepts.size - 1; at >= 0; at--) {
    const percept = percepts.list[at];
    if (percept.turn === mind.turn) continue;
    const { entity, perceived } = percept;
    const isLast = at === percepts.size - 1;
    // Noises of no entity cannot be told apart, so only the latest is remembered.
    const gone = entity === null ? !isLast : world.exists?.(entity) === false;
    const forgotten = gone || time - percept.time >= memorySeconds - TIME_SLACK;
    if (!forgotten && !perceived) continue;

    percept.perceived = false;
    if (forgotten) percepts.removeAt(at);
    if (entity !== null) reportPercept(agent, entity, tracer);
    else if (isLast) reportLatestNoise(agent, mind, tracer);
  }
}

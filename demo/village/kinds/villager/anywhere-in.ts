import type { Agent, Vector3 } from 'boardsight';
import { bodyOf } from '../../world/land.ts';
import type { Plot } from '../../world/plan.ts';

/** A random place in a plot of the agent's hamlet. */
export function anywhereIn(agent: Agent, { x, z, width, depth }: Plot): Vector3 {
  return bodyOf(agent).hamlet.place({
    x: x + (agent.random() - 0.5) * width,
    z: z + (agent.random() - 0.5) * depth,
  });
}

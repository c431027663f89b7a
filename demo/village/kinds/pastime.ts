import type { Action, Agent, Status } from 'boardsight';
import type { Body, Pose } from '../world/body.ts';
import { bodyOf, landOf } from '../world/land.ts';

interface Pastime {
  readonly seconds: number;
  readonly pose?: Pose;
  readonly indoors?: boolean;
  /** Called on every turn. */
  readonly during?: (body: Body, delta: number, agent: Agent) => void;
  /** Called when the time is up. */
  readonly finish?: (body: Body, agent: Agent) => Status;
}

/** An action that stays on the spot for a while. Its state is the time at which it began. */
export function pastime(name: string, options: Pastime): Action {
  const { seconds, pose = 'plain', indoors = false, during, finish } = options;
  return {
    name,
    stateSize: 8,
    start(agent, state) {
      state.setFloat64(0, agent.ai.time);
      bodyOf(agent).pose = pose;
      landOf(agent).setIndoors(bodyOf(agent), indoors);
    },
    tick(agent, state, delta) {
      during?.(bodyOf(agent), delta, agent);
      if (agent.ai.time - state.getFloat64(0) < seconds) return 'running';
      return finish?.(bodyOf(agent), agent) ?? 'succeeded';
    },
    stop(agent) {
      bodyOf(agent).pose = 'plain';
      landOf(agent).setIndoors(bodyOf(agent), false);
    },
  };
}

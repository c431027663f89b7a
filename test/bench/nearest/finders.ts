import { AiSystem, defineLayout, nearest, SensorSet, type Vector3 } from 'boardsight';
import Flatbush from 'flatbush';
import type { Crowd } from './crowd.ts';

/** Finds each agent's nearest thing. Only `step` is timed. */
export interface Finder {
  step(): void;
  answerOf(agent: number): number;
}

/** A whole `ai.step`: the index, the searches, and the writes to each agent's board. */
function boardsight(agents: Crowd, things: Crowd): Finder {
  const firstAgent = things.x.length;
  const positionOf = (entity: number, out: Vector3): void => {
    const crowd = entity < firstAgent ? things : agents;
    const index = entity < firstAgent ? entity : entity - firstAgent;
    out.x = crowd.x[index];
    out.z = crowd.z[index];
  };
  const layout = defineLayout({ position: 'vector3', entity: 'entity' });
  const sensors = new SensorSet().addTarget(layout.keys, nearest([...things.x.keys()]));
  const kind = { name: 'seeker', layout, sensors };
  const ai = new AiSystem({ world: { positionOf } });
  const boards = Array.from(agents.x, (_, agent) => ai.add(firstAgent + agent, kind).board);
  return {
    step: () => void ai.step(1 / 60),
    answerOf: (agent) => boards[agent].getEntity(layout.keys.entity) ?? -1,
  };
}

function scan(agents: Crowd, { x, z }: Crowd): Finder {
  const answers = new Int32Array(agents.x.length);
  const nearestTo = (agent: number): number => {
    const agentX = agents.x[agent];
    const agentZ = agents.z[agent];
    let best = -1;
    let least = Infinity;
    for (let thing = 0; thing < x.length; thing++) {
      const dx = x[thing] - agentX;
      const dz = z[thing] - agentZ;
      const squared = dx * dx + dz * dz;
      if (squared < least) {
        least = squared;
        best = thing;
      }
    }
    return best;
  };
  return {
    step() {
      for (let agent = 0; agent < answers.length; agent++) answers[agent] = nearestTo(agent);
    },
    answerOf: (agent) => answers[agent],
  };
}

function flatbush(agents: Crowd, { x, z }: Crowd): Finder {
  const answers = new Int32Array(agents.x.length);
  return {
    step() {
      const index = new Flatbush(x.length);
      for (let thing = 0; thing < x.length; thing++) index.add(x[thing], z[thing]);
      index.finish();
      for (let agent = 0; agent < answers.length; agent++) {
        answers[agent] = index.neighbors(agents.x[agent], agents.z[agent], 1)[0];
      }
    },
    answerOf: (agent) => answers[agent],
  };
}

export const FINDERS: Record<string, (agents: Crowd, things: Crowd) => Finder> = {
  boardsight,
  scan,
  flatbush,
};

import {
  countOf,
  declarations,
  distanceToNearest,
  nearest,
  nearestOnNavMesh,
  type Agent,
  type Layout,
  type SensorSet,
  type Target,
  type Vector3,
} from 'boardsight';
import { bodyOf, hasBug, type Land } from '../../world/land.ts';
import { nearestWalkable } from '../../world/nav-mesh.ts';
import { fatigueOf } from '../breather.ts';
import { isLocal, timeSensors } from '../shared-sensors.ts';

const FAR = 20;
const TOO_NEAR = 6.5;

declarations.declareKey('afraid', 'bool', import.meta);
declarations.declareKey('apples', 'int', import.meta);
declarations.declareKey('clock', { type: 'float', range: [0, 1] }, import.meta);
declarations.declareKey('company', 'int', import.meta);
declarations.declareKey('fatigue', { type: 'float', range: [0, 1] }, import.meta);
declarations.declareKey('food', 'entity', import.meta);
declarations.declareKey('foodAt', 'vector3', import.meta);
declarations.declareKey('hunger', { type: 'float', range: [0, 1] }, import.meta);
declarations.declareKey('night', 'bool', import.meta);
declarations.declareKey('spot', 'vector3', import.meta);
declarations.declareKey('threat', 'entity', import.meta);
declarations.declareKey('threatAt', 'vector3', import.meta);
declarations.declareKey('wolfDistance', { type: 'float', range: [0, FAR] }, import.meta);

/** In hundredths, so that the event log shows a change about once a second. */
function hungerOf(agent: Agent): number {
  const hundredths = Math.round(bodyOf(agent).hunger * 100);
  // The mistake: a percentage, where everything else expects a share.
  if (hasBug(agent, 'out-of-range')) return hundredths;
  return hundredths / 100;
}

function wolfDistanceSensor(land: Land): (agent: Agent) => number | undefined {
  const measure = distanceToNearest(land.outdoors.wolf, { range: FAR, far: FAR });
  const nearestWolf = nearest(land.outdoors.wolf, { range: FAR });
  return (agent) => {
    const wolf = hasBug(agent, 'not-a-number') && nearestWolf(agent);
    if (!wolf) return measure(agent);
    const { x, z } = bodyOf(agent).position;
    // The mistake: a minus for a plus, so the root can be of a negative number.
    return Math.sqrt((wolf.position.x - x) ** 2 - (wolf.position.z! - z) ** 2);
  };
}

/** Fear starts with a wolf too near and lasts until it is twice as far, so that it cannot flap. */
function fearSensor(layout: Layout): (agent: Agent) => boolean {
  const [afraid, wolfDistance] = [
    layout.key('afraid', 'bool'),
    layout.key('wolfDistance', 'float'),
  ];
  return (agent) => {
    const metres = agent.board.get(wolfDistance) ?? FAR;
    if (agent.board.getBool(afraid)) return metres < 2 * TOO_NEAR;
    return metres < TOO_NEAR && !bodyOf(agent).indoors;
  };
}

function foodSensor(layout: Layout, land: Land): (agent: Agent) => Target | null | undefined {
  const [food, foodAt] = [layout.key('food', 'entity'), layout.key('foodAt', 'vector3')];
  const nearestTree = nearest(land.ripeTrees, { range: 80, filter: isLocal });
  return (agent) => {
    const position = hasBug(agent, 'dangling-entity') && agent.board.get(foodAt);
    // The mistake: it saves a search by keeping its answer, and never asks if the tree is still there.
    if (position) return { position, entity: agent.board.getEntity(food) };
    return nearestTree(agent);
  };
}

export function villagerSensors(layout: Layout, land: Land): SensorSet {
  const { villager, wolf } = land.outdoors;
  const whim = layout.key('whim', 'vector3');
  const whimOf = ({ board }: Agent): Target | null => {
    const position = board.get(whim);
    return position ? { position } : null;
  };
  const ground = {
    nearestPoint: (point: Vector3, out: Vector3): boolean =>
      nearestWalkable(land.hamletAt(point) ?? land.hamletIn(0, 0)!, point, out),
  };
  return timeSensors(layout.key('clock'), layout.key('night'))
    .add(layout.key('hunger', 'float'), hungerOf)
    .add(layout.key('fatigue', 'float'), fatigueOf)
    .add(layout.key('apples', 'int'), (agent) => bodyOf(agent).apples)
    .add(layout.key('company', 'int'), countOf(villager, { range: 5 }), { interval: 3 })
    .add(layout.key('wolfDistance', 'float'), wolfDistanceSensor(land), { interval: 0.25 })
    .add(layout.key('afraid', 'bool'), fearSensor(layout))
    .addTarget(
      { position: layout.key('threatAt'), entity: layout.key('threat') },
      nearest(wolf, { range: 7 }),
      { name: 'threat', interval: 0.5 },
    )
    .addTarget(
      { position: layout.key('foodAt'), entity: layout.key('food') },
      foodSensor(layout, land),
      { name: 'food', interval: 2 },
    )
    .addTarget({ position: layout.key('spot') }, nearestOnNavMesh(ground, { of: whimOf }), {
      interval: 1,
    });
}

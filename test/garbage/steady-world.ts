// Steps a busy world with every stock sensor and action, and prints the garbage of one step.
import * as engine from 'boardsight';
import { Crowd } from '../bench/nearest/crowd.ts';
import { garbagePerCall } from '../support/garbage.ts';

const AGENTS = 500;
const LAP = 40;
const crowd = new Crowd(AGENTS, 'even', 1);
const all = new Set(crowd.x.keys());
const even = [...all].filter((entity) => entity % 2 === 0);
const sway = Float64Array.from({ length: LAP }, (_, at) => 15 * Math.sin((at / LAP) * 2 * Math.PI));

const ai: engine.AiSystem = new engine.AiSystem({
  world: {
    positionOf(entity, out) {
      out.x = crowd.x[entity] + sway[(ai.tick + entity) % LAP];
      out.z = crowd.z[entity];
    },
    facingOf(entity, out) {
      out.x = sway[(ai.tick + entity) % LAP];
      out.z = 1.5;
    },
  },
});
const senses = engine.perception({
  sight: {
    group: all,
    noticeRadius: 20.5,
    coneDegrees: 120,
    lineOfSight: (_agent, _entity, from, to) => from.z < to.z + 5,
  },
  hearing: { radius: 30.5 },
  filter: (agent, entity) => entity % 3 !== agent.entity % 3,
  memorySeconds: 0.1,
});
const layout = engine.defineLayout({
  position: 'vector3',
  entity: 'entity',
  number: 'float',
  count: 'int',
});
const { position, entity, number, count } = layout.keys;
const flat = {
  nearestPoint(point: engine.Vector3, out: engine.Vector3): void {
    out.x = point.x;
    out.z = point.z;
  },
};
const sensors = new engine.SensorSet()
  .addGlobal(number, engine.timeOfDay(7.5))
  .addGlobal(count, engine.countOf(all))
  .addGlobalTarget({ position }, engine.centreOf(all))
  .addGlobalTarget({ position }, engine.landmark(3))
  .add(number, engine.constant(0.25))
  .add(number, engine.distanceToNearest(even, { range: 12.5 }))
  .add(count, engine.countOf(even, { range: 25.5, filter: (_, other) => other > 9 }))
  .add(count, engine.perceivedCount(senses))
  .add(number, engine.perceivedCountInput(senses))
  .add(number, engine.nearestPerceivedInput(senses))
  .addTarget({ position }, engine.centreOf(all, { range: 25.5 }))
  .addTarget({ position }, engine.nearestOnNavMesh(flat))
  .addTarget({ position, entity }, engine.nearestPerceived(senses, { remembered: true }))
  .addTarget({ position, entity }, engine.nearest(even));
const movement: engine.Movement = {
  request: () => true,
  status: (agent) => ((ai.tick + agent.entity) % 5 === 0 ? 'succeeded' : 'running'),
  cancel() {},
};
const brains = [
  engine.moveTo(position, movement),
  engine.moveTo(entity, movement),
  engine.wait(0.1, { deviation: 0.05 }),
  engine.setKey(number, 0.5),
  engine.clearKey(number),
];
const kinds = brains.map((brain) => ({ name: brain.name, layout, sensors, brain }));
for (const member of all) ai.add(member, kinds[member % kinds.length]);

const bang = { x: 100.5, y: 0, z: 100.5 };
const shout = { entity: 7, loudness: 2 };
function step(): void {
  for (let noise = 0; noise < 3; noise++) engine.reportNoise(ai, bang);
  engine.reportNoise(ai, bang, shout);
  ai.step(1 / 60);
}

// Long enough to fill the ring of recent noises.
for (let warm = 0; warm < 1200; warm++) step();
console.log(JSON.stringify({ agents: AGENTS, bytes: garbagePerCall(step, LAP) }));

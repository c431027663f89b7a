// Prints the bytes of garbage in a recorded step of 2,000 moving agents, once the ring is full.
import { AiSystem, defineLayout, SensorSet, type Vector3 } from 'boardsight';
import { inspect } from 'boardsight/debug';
import { garbagePerCall } from '../support/garbage.ts';

const layout = defineLayout({ count: 'int', target: 'entity' });
const sensors = new SensorSet().add(layout.keys.count, ({ ai }) => ai.tick);
const kind = { name: 'counter', layout, sensors };
const time = { now: 0.5 };

function positionOf(entity: number, out: Vector3): void {
  out.x = entity + time.now;
  out.y = 0.5;
}

const ai = new AiSystem({ world: { positionOf } });
for (let entity = 0; entity < 2000; entity++) ai.add(entity, kind);
const inspector = inspect(ai, { keep: 4 * 2 ** 20 });

function step(): void {
  time.now += 0.25;
  ai.step(0.5);
}

for (let warm = 0; warm < 600; warm++) step();
console.log(garbagePerCall(step, 200));
inspector.dispose();

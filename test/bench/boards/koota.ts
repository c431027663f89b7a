import { createWorld, trait } from 'koota';
import type { Contender } from '../measure.ts';
import { contend, IS_WIDE, KINDS, roll, told, totals } from './workload.ts';

// Keys that are used together share a trait. An observed key needs its own, as changes are by trait.
const Mind = trait({ alert: 0.25, x: 0.5, y: 0.5, z: 0.5 });
const Gear = trait({ hunger: 0.25, arrows: 1, gold: 1, stance: 0 });
const Seen = trait({ value: false });
const Target = trait({ value: 100 });
const Unused = trait(Object.fromEntries(KINDS[0].slice(8).map(([name]) => [name, 0])));

export function koota(agents: number): Contender {
  const world = createWorld();
  const contender = contend(agents, {
    add: () => world.spawn(Mind, Seen, Target, ...(IS_WIDE ? [Gear, Unused] : [])),
    takeTurns() {
      const wide = (IS_WIDE ? [Gear] : []) as [typeof Gear];
      world.query(Mind, Seen, Target, ...wide).updateEach(([mind, seen, target, gear]) => {
        const bits = roll();
        totals[0] += mind.alert + +seen.value + mind.x + target.value;
        mind.alert = 0.25 + (bits & 1);
        seen.value = (bits & 4) !== 0;
        mind.x = 0.5 + ((bits >> 3) & 1);
        mind.y = 0.5;
        mind.z = 0.5;
        target.value = 100 + ((bits >> 4) & 1);
        if (!IS_WIDE) return;
        totals[0] += gear.hunger + gear.arrows + gear.gold + gear.stance;
        gear.arrows = 1 + ((bits >> 1) & 1);
        gear.stance = bits >> 5;
      });
    },
  });
  world.onChange(Seen, told);
  world.onChange(Target, told);
  return contender;
}

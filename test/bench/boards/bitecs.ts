import { addComponent, addEntity, createWorld, observe, onSet, query, setComponent } from 'bitecs';
import type { Contender } from '../measure.ts';
import {
  contend,
  FIRST_VALUES,
  IS_WIDE,
  KINDS,
  OBSERVED,
  Place,
  roll,
  told,
  totals,
  type Name,
} from './workload.ts';

/** A component for each key. A vector takes three numbers, and a symbol is an index. */
interface Component {
  readonly values: Float64Array;
}

const place = new Place();

function storePlace({ values }: Component, entity: number, { x, y, z }: Place): void {
  values[entity * 3] = x;
  values[entity * 3 + 1] = y;
  values[entity * 3 + 2] = z;
}

/** A write that no hook sees is a store into an array, which no debugger could see either. */
export function bitecs(agents: number, hooked: 'every write' | 'observed keys'): Contender {
  const world = createWorld();
  const entries = KINDS[0].map(([name, type]): [string, Component] => {
    const isPlace = type === 'vector3';
    const first = isPlace ? 0.5 : Number(FIRST_VALUES[type]) || 0;
    const values = new Float64Array((agents + 1) * (isPlace ? 3 : 1)).fill(first);
    const component = { values };
    const isObserved = (OBSERVED as readonly string[]).includes(name);
    const store = (entity: number, value: number): void => {
      if (values[entity] === value) return;
      values[entity] = value;
      if (isObserved) told();
    };
    const copy = (entity: number, value: Place): void => storePlace(component, entity, value);
    observe(world, onSet(component), isPlace ? copy : store);
    return [name, component];
  });
  const components = Object.fromEntries(entries) as Record<Name, Component>;
  const { alert, hunger, arrows, gold, seen, lastSeen, target, stance } = components;
  const isHooked = hooked === 'every write';
  const set = (entity: number, component: Component, value: number): void => {
    if (isHooked) setComponent(world, entity, component, value);
    else component.values[entity] = value;
  };
  return contend(agents, {
    add() {
      const entity = addEntity(world);
      for (const [, component] of entries) addComponent(world, entity, component);
    },
    takeTurns() {
      for (const entity of query(world, [alert, seen, lastSeen, target])) {
        const bits = roll();
        totals[0] +=
          alert.values[entity] +
          seen.values[entity] +
          lastSeen.values[entity * 3] +
          target.values[entity];
        place.x = 0.5 + ((bits >> 3) & 1);
        set(entity, alert, 0.25 + (bits & 1));
        setComponent(world, entity, seen, (bits >> 2) & 1);
        if (isHooked) setComponent(world, entity, lastSeen, place);
        else storePlace(lastSeen, entity, place);
        setComponent(world, entity, target, 100 + ((bits >> 4) & 1));
        if (!IS_WIDE) continue;
        totals[0] +=
          hunger.values[entity] +
          arrows.values[entity] +
          gold.values[entity] +
          stance.values[entity];
        set(entity, arrows, 1 + ((bits >> 1) & 1));
        set(entity, stance, bits >> 5);
      }
    },
  });
}

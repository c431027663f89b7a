import { AiSystem, SensorSet, symbol, type Action, type Kind, type Vector3 } from 'boardsight';
import { inspect } from 'boardsight/debug';
import { addGuard, LAYOUTS, type GuardLayout } from '../boards/layouts.ts';
import { contend, IS_WIDE, Place, roll, STANCES, totals } from '../boards/workload.ts';
import type { Contender } from '../measure.ts';
import { Stage } from './stage.ts';

export interface Game {
  readonly ai: AiSystem;
  readonly stage: Stage;
  readonly contender: Contender;
}

/** A frozen array holds its fractions boxed, so that any garbage is the engine's and not the sensor's. */
const ALERTS = Object.freeze([0.25, 1.25]);

const crouched = symbol(STANCES[1]);
const place = new Place();
const bits = new Int32Array(1);

function kindOf(name: string, layout: GuardLayout, stage: Stage): Kind {
  const { alert, hunger, arrows, gold, seen, lastSeen, target, stance } = layout.keys;
  const sensors = new SensorSet()
    .add(alert, () => {
      bits[0] = roll();
      return ALERTS[bits[0] & 1];
    })
    .add(seen, () => (bits[0] & 4) !== 0)
    .add(lastSeen, () => {
      place.x = 0.5 + ((bits[0] >> 3) & 1);
      return place;
    })
    .add(target, () => 100 + ((bits[0] >> 4) & 1));
  if (IS_WIDE) {
    sensors.add(arrows, () => 1 + ((bits[0] >> 1) & 1)).add(stance, () => STANCES[bits[0] >> 5]);
  }
  const brain: Action = {
    name: 'watch',
    tick({ board, entity }) {
      const { x } = board.getVector3(lastSeen, place);
      totals[0] += x + board.getEntity(target)! + board.getFloat(alert) + +board.getBool(seen);
      if (IS_WIDE) {
        const isCrouched = board.getSymbol(stance) === crouched;
        totals[0] +=
          +isCrouched + board.getInt(gold) + board.getInt(arrows) + board.getFloat(hunger);
      }
      return stage.endsAction(entity) ? 'succeeded' : 'running';
    },
  };
  return { name, layout, sensors, brain };
}

/** Sensors make the workload's writes, and an action its reads. Every agent thinks on every step. */
export function createGame(agents: number): Game {
  const stage = new Stage(agents);
  const { x, z } = stage.crowd;
  const positionOf = (entity: number, out: Vector3): boolean => {
    if (entity >= agents) return false;
    out.x = x[entity];
    out.y = 0;
    out.z = z[entity];
    return true;
  };
  const ai = new AiSystem({ world: { positionOf } });
  const kinds = LAYOUTS.map((layout, kind) => kindOf(`guard ${kind}`, layout, stage));
  const contender = contend(agents, {
    add: (entity, kind) => addGuard(ai, entity, kinds[kind]),
    remove: (entity) => void ai.remove(entity),
    prepare: stage.advance,
    begin: () => void ai.step(1 / 60),
  });
  return { ai, stage, contender };
}

export const bare = (agents: number): Contender => createGame(agents).contender;

export function recording(agents: number): Contender {
  const { ai, contender } = createGame(agents);
  inspect(ai);
  return contender;
}

import type { Agent } from '../agents/agent.ts';
import type { AiSystem } from '../agents/ai-system.ts';
import type { Target, TargetSensor } from '../agents/sensor.ts';
import { Key } from '../board/key.ts';
import { describe } from '../values/describe.ts';
import { isInt, type Entity, type Input } from '../values/value-type.ts';
import type { VectorLike } from '../values/vector.ts';
import { checkAmount, checkOptions, checkSpan } from '../values/checks.ts';
import { floatSensor } from './float-sensor.ts';
import { checkPoint, ReusedTarget } from '../agents/point.ts';

/** What a sensor that can be either local or global is asked about. */
export type Asker = Agent | AiSystem;

export function systemOf(asker: Asker): AiSystem {
  return 'ai' in asker ? asker.ai : asker;
}

/** A sensor, local or global, that always gives this value. */
export function constant<Value extends Input>(value: Value): () => Value {
  return () => value;
}

/** A sensor that goes from 0 up to 1 in each day of this many seconds. `start` is its first value. */
export function timeOfDay(
  daySeconds: number,
  options: { readonly start?: number } = {},
): (asker: Asker) => number {
  checkSpan(daySeconds, "The length of timeOfDay's day");
  checkOptions(options, 'timeOfDay', ['start']);
  const { start = 0 } = options;
  if (checkAmount(start, 'The start of timeOfDay') > 1) {
    throw new RangeError(`The start of timeOfDay is a part of a day, from 0 to 1, not ${start}.`);
  }
  return floatSensor((asker, out) => {
    out[0] = (start + systemOf(asker).time / daySeconds) % 1;
  });
}

/** A target sensor that is the same for all agents: a point, or wherever an entity is. */
export function landmark(where: VectorLike | Entity): (asker: Asker) => Target | null {
  if (typeof where !== 'number') {
    checkPoint(where, 'A place that is no entity');
    const fixed = { position: where };
    return () => fixed;
  }
  if (!isInt(where)) {
    throw new TypeError(`A landmark's entity is a signed 32-bit id, not ${describe(where)}.`);
  }
  const target = new ReusedTarget();
  target.entity = where;
  return (asker) => (target.position.locate(systemOf(asker).world, where) ? target : null);
}

/** A local target sensor: a point, the entity that a key names, or by default the agent's place. */
export function place(where?: VectorLike | Key<'entity'>): TargetSensor {
  const target = new ReusedTarget();
  if (where === undefined) {
    return (agent) => (target.position.locate(agent.ai.world, agent.entity) ? target : null);
  }
  if (!(where instanceof Key)) return landmark(where);
  if (where.type !== 'entity') {
    throw new TypeError(
      `place needs "${where.name}" to be an entity key, not ${String(where.type)}.`,
    );
  }
  return (agent) => {
    const entity = (target.entity = agent.board.getEntity(where));
    return entity !== null && target.position.locate(agent.ai.world, entity) ? target : null;
  };
}

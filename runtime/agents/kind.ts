import { Layout } from '../board/layout.ts';
import { checkNameLength, checkSpelling } from '../values/checks.ts';
import { describe } from '../values/describe.ts';
import { checkAction, type Action } from './action.ts';
import { SensorSet } from './sensor-set.ts';

/** What a group of agents have in common. `State` types a brain that is written in place. */
export interface Kind<State = unknown> {
  readonly name: string;
  readonly layout: Layout;
  readonly sensors?: SensorSet;
  /** The action that each agent runs. When it ends, it starts again on the agent's next turn. */
  readonly brain?: Action<State>;
}

const PARTS = ['layout', 'sensors', 'brain'];

/** Throws unless the kind's parts are there and belong together. */
export function checkKind(kind: Kind): void {
  if (typeof kind?.name !== 'string' || !(kind.layout instanceof Layout)) {
    throw new TypeError(`A kind needs a name and a layout, but this is ${describe(kind)}.`);
  }
  checkNameLength(kind.name, 'kind');
  checkSpelling(kind, `The kind "${kind.name}"`, PARTS, 'object');
  if (kind.brain !== undefined) checkAction(kind.brain, `The brain of "${kind.name}"`);
  if (kind.sensors !== undefined && !(kind.sensors instanceof SensorSet)) {
    throw new TypeError(
      `The sensors of "${kind.name}" must be a SensorSet, not ${describe(kind.sensors)}.`,
    );
  }
  for (const sensor of kind.sensors?.all ?? []) {
    const stranger = sensor.keys.find((key) => key.layout !== kind.layout);
    if (stranger !== undefined) {
      throw new TypeError(
        `Sensor "${sensor.name}" writes "${stranger.name}", which is a key of another layout ` +
          `than that of the kind "${kind.name}".`,
      );
    }
  }
}

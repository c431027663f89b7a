import {
  atLeast,
  behaviorTree,
  clearKey,
  cooldown,
  equals,
  hasEntity,
  isFalse,
  isSet,
  isTrue,
  parallel,
  repeat,
  selector,
  sequence,
  service,
  timeLimit,
  wait,
  when,
  type AnyAction,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { watchKeys } from '../../world/watch.ts';
import { WEARY } from '../breather.ts';
import { errand } from '../errand.ts';
import { go } from '../go.ts';
import type { VillageKind } from '../kinds.ts';
import { pastime } from '../pastime.ts';
import { choosePost, chooseThicket, greet, lookAround, raiseAlarm, takeSword } from './actions.ts';
import { guardLayout, type GuardKeys } from './layout.ts';
import { guardSensors, trailSensor } from './sensors.ts';

/** The branch is begun when its condition comes to hold, and then seen through to its end. */
const TO_THE_END = { aborts: 'lower' } as const;
/** The branch waits for a lower one to end. */
const IN_GOOD_TIME = { aborts: 'none' } as const;

function guardTree(keys: GuardKeys, { watch }: Land, sitDown: AnyAction): AnyAction {
  const { target, targetIs, targetAt, trail, calledTo, noiseAt, well, fatigue, armed, swords } =
    keys;

  const chase = parallel(
    go('chase', targetAt, { speed: 4.4, follow: true }),
    cooldown(15, raiseAlarm(keys)),
    { policy: 'main' },
  );
  // The service keeps `trail` on the wolf, and so leaves it where the wolf was lost.
  const driveOff = service(trail, trailSensor(keys), sequence(chase, lookAround()), {
    interval: 0.5,
  });
  const search = repeat(
    sequence(chooseThicket(keys), go('search', 'thicket', { speed: 3 }), lookAround()),
  );
  const giveUp = sequence(pastime('give up', { seconds: 1.5, pose: 'shrugging' }), clearKey(trail));
  const answerAlarm = sequence(
    go('run to the alarm', calledTo, { speed: 4, apart: 2 }),
    lookAround(),
  );
  const investigate = sequence(
    go('walk to the noise', noiseAt, { speed: 3, apart: 2 }),
    lookAround(),
  );
  const guardTheFeast = sequence(
    go('walk to the feast', well, { speed: 2.5, apart: 7 }),
    repeat(lookAround()),
  );
  const patrol = sequence(
    choosePost(keys),
    go('patrol', 'post', { speed: 1.9, apart: 0.8 }),
    wait(2, { deviation: 1 }),
  );

  return behaviorTree(
    'guard',
    selector(
      when([hasEntity(target), equals(targetIs, 'wolf')], driveOff),
      when(isSet(calledTo), answerAlarm, TO_THE_END),
      when(isSet(trail), selector(timeLimit(9, search), giveUp)),
      when(isSet(noiseAt), investigate, TO_THE_END),
      when(isTrue(watchKeys.feast, watch), guardTheFeast),
      when(equals(targetIs, 'player'), cooldown(20, greet(keys)), TO_THE_END),
      when(atLeast(fatigue, WEARY), sitDown, IN_GOOD_TIME),
      when([isFalse(armed), atLeast(swords, 1)], errand('fetch a sword', 'rack', takeSword()), {
        aborts: 'self',
      }),
      patrol,
    ),
  );
}

/** Guards think with a behaviour tree. The higher a branch, the more it matters. */
export function guardKind(land: Land, sitDown: AnyAction): VillageKind {
  const layout = guardLayout();
  const { keys } = layout;
  return {
    name: 'guard',
    layout,
    sensors: guardSensors(keys, land),
    brain: guardTree(keys, land, sitDown),
    welcome(agent, seat) {
      agent.board.set(keys.well, bodyOf(agent).hamlet.centre);
      agent.variables.scope('patrol').set('corner', seat % 7, 'int');
    },
  };
}

import {
  behaviorTree,
  below,
  hasEntity,
  isSet,
  isTrue,
  selector,
  sequence,
  wait,
  when,
  type AnyAction,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { DEN } from '../../world/plan.ts';
import { go } from '../go.ts';
import type { VillageKind } from '../kinds.ts';
import { pastime } from '../pastime.ts';
import { devour, gnaw, howl, sniff } from './actions.ts';
import { wolfLayout, type WolfKeys } from './layout.ts';
import { wolfSensors } from './sensors.ts';

/** A guard that comes this near puts the wolf to flight. */
const NERVE = 3;

function wolfTree(keys: WolfKeys): AnyAction {
  const { guardDistance, skittish, meatAt, hungry, prey, preyAt, den } = keys;
  const isCornered = below(guardDistance, NERVE);

  const bolt = go('bolt', den, { speed: 6 });
  const takeTheBait = sequence(
    go('lope to the meat', meatAt, { speed: 3.6, follow: true }),
    devour(),
  );
  const hunt = sequence(go('stalk', preyAt, { speed: 2.8, follow: true }), howl());
  const prowl = sequence(
    howl(),
    sniff(keys),
    go('follow the trail', 'trail', { speed: 2.2, apart: 3 }),
    wait(3),
  );
  const rest = sequence(
    go('trot home', den, { speed: 2.5 }),
    pastime('doze', { seconds: Infinity, pose: 'lying' }),
  );

  return behaviorTree(
    'wolf',
    selector(
      // The mistake: this `when` also aborts its own branch, so one threshold starts and ends it.
      when([isTrue(skittish), isCornered], sequence(bolt, gnaw())),
      when(isCornered, sequence(bolt, gnaw()), { aborts: 'lower' }),
      when(isSet(meatAt), takeTheBait),
      when(isTrue(hungry), selector(when(hasEntity(prey), hunt), prowl)),
      rest,
    ),
  );
}

export function wolfKind(land: Land): VillageKind {
  const layout = wolfLayout();
  const { keys } = layout;
  return {
    name: 'wolf',
    layout,
    sensors: wolfSensors(keys, land),
    brain: wolfTree(keys),
    welcome(agent) {
      agent.board.set(keys.den, bodyOf(agent).hamlet.place(DEN));
      bodyOf(agent).hunger = 0.35 + 0.2 * agent.random();
    },
  };
}

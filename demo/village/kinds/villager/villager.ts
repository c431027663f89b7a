import {
  atLeast,
  below,
  declarations,
  equals,
  linearCurve,
  powerCurve,
  utilitySet,
  type AnyAction,
  type Consideration,
  type Layout,
} from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { watchKeys } from '../../world/watch.ts';
import type { VillageKind } from '../kinds.ts';
import { villagerSensors } from './sensors.ts';
// Each of these declares its actions, and the keys that they need, as it loads.
import './sleep.ts';
import './flee.ts';
import './eat.ts';
import './farm.ts';
import './dance.ts';
import './stroll.ts';

/** A score is an option's weight times the mean of its considerations, in which a 0 is a veto. */
function villagerSet(layout: Layout, { watch }: Land, sitDown: AnyAction): AnyAction {
  const actions = declarations.buildRegistry(layout);
  const apples = layout.key('apples', 'int');
  const flag = (name: string): Consideration => ({ input: layout.key(name, 'bool') });
  const hungry: Consideration = {
    input: layout.key('hunger', 'float'),
    range: [0.6, 0.75],
    weight: 4,
  };
  const weary: Consideration = {
    input: layout.key('fatigue', 'float'),
    range: [0.6, 1],
    curve: powerCurve(2),
  };
  const wolfIsNear: Consideration = {
    input: layout.key('wolfDistance', 'float'),
    curve: linearCurve(1, 0.3),
  };

  return utilitySet('villager', [
    { action: actions.get('flee'), weight: 8, considerations: [flag('afraid'), wolfIsNear] },
    { action: actions.get('dance'), weight: 3, considerations: [flag('merry')] },
    {
      name: 'join the feast',
      action: actions.get('dance'),
      weight: 3,
      considerations: [{ input: { key: watchKeys.feast, shared: watch } }],
    },
    { action: actions.get('go to bed'), weight: 2, considerations: [flag('night')] },
    {
      action: actions.get('eat'),
      weight: 1.5,
      considerations: [hungry, { input: atLeast(apples, 1) }],
    },
    {
      action: actions.get('forage'),
      weight: 1.2,
      considerations: [
        hungry,
        { input: below(apples, 1) },
        { input: layout.key('food', 'entity') },
      ],
    },
    { action: sitDown, weight: 0.8, considerations: [weary] },
    {
      action: actions.get('farm'),
      weight: 0.4,
      considerations: [{ input: equals(layout.key('job', 'symbol'), 'farmer') }],
    },
    { action: actions.get('stroll'), weight: 0.2 },
  ]);
}

/** Villagers think with a utility set. Their layout and actions are built from declarations. */
export function villagerKind(land: Land, sitDown: AnyAction): VillageKind {
  const layout = declarations.buildLayout();
  return {
    name: 'villager',
    layout,
    sensors: villagerSensors(layout, land),
    brain: villagerSet(layout, land, sitDown),
    welcome(agent, seat) {
      agent.board.set(
        layout.key('home', 'vector3'),
        bodyOf(agent).hamlet.doorOf(seat + (seat >> 3)),
      );
      agent.board.set(layout.key('job', 'symbol'), seat % 3 === 1 ? 'farmer' : 'idler');
      agent.board.set(layout.key('merry', 'bool'), false);
    },
  };
}

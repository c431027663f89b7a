import { declarations } from 'boardsight';
import { bodyOf, type Land } from '../../world/land.ts';
import { watchKeys } from '../../world/watch.ts';
import { chooser } from '../chooser.ts';
import type { VillageKind } from '../kinds.ts';
import { villagerSensors } from './sensors.ts';
// Each of these declares its actions, and the keys that they need, as it loads.
import './sleep.ts';
import './flee.ts';
import './eat.ts';
import './farm.ts';
import './dance.ts';
import './stroll.ts';

const HUNGRY = 0.6;
/** A villager runs from a wolf this near, and stays in until it is twice as far. */
const TOO_NEAR = 6.5;

/** The villagers' layout and actions are built from declarations. */
export function villagerKind(land: Land): VillageKind {
  const layout = declarations.buildLayout();
  const actions = declarations.buildRegistry(layout);
  const apples = layout.key('apples', 'int');
  const food = layout.key('food', 'entity');
  const hunger = layout.key('hunger', 'float');
  const job = layout.key('job', 'symbol');
  const merry = layout.key('merry', 'bool');
  const night = layout.key('night', 'bool');
  const wolfDistance = layout.key('wolfDistance', 'float');

  const brain = chooser('villager', [
    {
      action: actions.get('flee'),
      when: (agent, running) =>
        running
          ? agent.board.getFloat(wolfDistance) < 2 * TOO_NEAR
          : agent.board.getFloat(wolfDistance) < TOO_NEAR && !bodyOf(agent).indoors,
    },
    {
      action: actions.get('dance'),
      when: ({ board }) => board.getBool(merry) || land.watch.values.getBool(watchKeys.feast),
    },
    { action: actions.get('go to bed'), when: ({ board }) => board.getBool(night) },
    {
      action: actions.get('forage'),
      when: ({ board }, running) =>
        running ||
        (board.getFloat(hunger) > HUNGRY && board.getInt(apples) === 0 && board.isSet(food)),
    },
    {
      action: actions.get('eat'),
      when: ({ board }) => board.getFloat(hunger) > HUNGRY && board.getInt(apples) > 0,
    },
    { action: actions.get('farm'), when: ({ board }) => board.get(job) === 'farmer' },
    { action: actions.get('stroll') },
  ]);

  return {
    name: 'villager',
    layout,
    sensors: villagerSensors(layout, land),
    brain,
    welcome(agent, seat) {
      agent.board.set(
        layout.key('home', 'vector3'),
        bodyOf(agent).hamlet.doorOf(seat + (seat >> 3)),
      );
      agent.board.set(job, seat % 3 === 1 ? 'farmer' : 'idler');
      agent.board.set(merry, false);
    },
  };
}

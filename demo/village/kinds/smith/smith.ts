import { atLeast, below, goap, isFalse, isTrue, type AnyAction } from 'boardsight';
import { smithyOf } from '../../world/land.ts';
import { RACK_SIZE } from '../../world/smithy.ts';
import { WEARY } from '../breather.ts';
import type { VillageKind } from '../kinds.ts';
import { smithJobs } from './jobs.ts';
import { smithLayout, type SmithKeys } from './layout.ts';
import { smithSensors } from './sensors.ts';

/** Costs are roughly seconds, so a metre there and back costs this much. */
const PER_METRE = 2 / 3;

function smithPlanner(keys: SmithKeys, sitDown: AnyAction): AnyAction {
  const { hasLogs, hasOre, hasIron, hasSword, forgeLit, swords, fatigue, night } = keys;
  const jobs = smithJobs();
  const isDay = isFalse(night);
  const rackHasRoom = below(swords, RACK_SIZE);

  return goap('smith', {
    goals: [
      { name: 'see the night out', priority: 4, wants: [isDay] },
      { name: 'be rested', priority: 3, wants: [below(fatigue, WEARY)] },
      { name: 'fill the rack', priority: 2, wants: [atLeast(swords, RACK_SIZE)] },
      { name: 'have work to do', priority: 1, wants: [rackHasRoom] },
    ],
    steps: [
      { action: jobs.fetchLogs, cost: 3, raises: [hasLogs] },
      {
        action: jobs.lightForge,
        cost: 3,
        needs: [isTrue(hasLogs)],
        raises: [forgeLit],
        lowers: [hasLogs],
      },
      // There are two ways to iron. Scrap is the cheaper, when the guards have left any.
      {
        action: jobs.mineOre,
        cost: 3,
        target: keys.oreAt,
        costPerDistance: PER_METRE,
        raises: [hasOre],
      },
      {
        action: jobs.smeltOre,
        cost: 3,
        needs: [isTrue(hasOre), isTrue(forgeLit)],
        raises: [hasIron],
        lowers: [hasOre],
      },
      {
        action: jobs.salvage,
        cost: 2,
        target: keys.scrapAt,
        costPerDistance: PER_METRE,
        raises: [hasIron],
      },
      {
        action: jobs.forgeSword,
        cost: 5,
        needs: [isTrue(hasIron), isTrue(forgeLit)],
        raises: [hasSword],
        lowers: [hasIron],
      },
      {
        action: jobs.hangSword,
        cost: 2,
        needs: [isTrue(hasSword)],
        raises: [swords],
        lowers: [hasSword],
      },
      { action: sitDown, cost: 4, lowers: [fatigue] },
      // Waiting is a step too: the world brings its effect about.
      { action: jobs.sleep, lowers: [night], until: [isDay] },
      { action: jobs.idle, lowers: [swords], until: [rackHasRoom] },
    ],
  });
}

/** The smith thinks with GOAP. Nothing says in what order a sword is made: the planner finds it. */
export function smithKind(sitDown: AnyAction): VillageKind {
  const layout = smithLayout();
  const { keys } = layout;
  return {
    name: 'smith',
    layout,
    sensors: smithSensors(keys),
    brain: smithPlanner(keys, sitDown),
    welcome: (agent) => agent.board.set(keys.oreAt, smithyOf(agent).places.mine),
  };
}

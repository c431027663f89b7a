import type { Agent, AnyAction } from 'boardsight';
import type { Body, Pose, Ware } from '../../world/body.ts';
import { landOf } from '../../world/land.ts';
import { RACK_SIZE, type Station } from '../../world/smithy.ts';
import { watchKeys } from '../../world/watch.ts';
import { errand } from '../errand.ts';
import { pastime } from '../pastime.ts';

interface Job {
  readonly at: Station;
  /** What the smith is seen doing there. */
  readonly verb: string;
  readonly pose: Pose;
  readonly seconds: number;
  readonly uses?: Ware;
  readonly gives?: Ware;
  readonly effect?: (body: Body, agent: Agent) => void;
}

/** Nothing changes hands until the end, so a job that is aborted loses only its time. */
function job(name: string, { at, verb, pose, seconds, uses, gives, effect }: Job): AnyAction {
  const work = pastime(verb, {
    seconds,
    pose,
    // Everything that the smith works at stands to the east of its station.
    during: (body, delta) =>
      body.turn(-Math.atan2(body.facing.z, body.facing.x) * Math.min(1, 9 * delta)),
    finish(body, agent) {
      if (uses && !body.wares.delete(uses)) return agent.fail(`there is no ${uses} to hand`);
      if (gives) body.wares.add(gives);
      effect?.(body, agent);
      return 'succeeded';
    },
  });
  return errand(name, at, work);
}

/** What the smith's steps do in the game. What the planner is told of them is in smith.ts. */
export function smithJobs() {
  return {
    fetchLogs: job('fetch logs', {
      at: 'woodpile',
      verb: 'gather logs',
      pose: 'stooping',
      seconds: 1.5,
      gives: 'logs',
    }),
    lightForge: job('light the forge', {
      at: 'forge',
      verb: 'kindle',
      pose: 'stooping',
      seconds: 2,
      uses: 'logs',
      effect: ({ hamlet }, { ai }) => hamlet.smithy.light(ai.time),
    }),
    mineOre: job('mine ore', {
      at: 'mine',
      verb: 'dig',
      pose: 'mining',
      seconds: 3,
      gives: 'ore',
    }),
    smeltOre: job('smelt the ore', {
      at: 'forge',
      verb: 'smelt',
      pose: 'smelting',
      seconds: 3,
      uses: 'ore',
      gives: 'iron',
    }),
    salvage: job('salvage a worn sword', {
      at: 'scrap',
      verb: 'sort scrap',
      pose: 'stooping',
      seconds: 2,
      gives: 'iron',
      effect: ({ hamlet }) => hamlet.smithy.scrap--,
    }),
    forgeSword: job('forge a sword', {
      at: 'anvil',
      verb: 'hammer',
      pose: 'hammering',
      seconds: 5,
      uses: 'iron',
      gives: 'sword',
    }),
    hangSword: job('hang up the sword', {
      at: 'rack',
      verb: 'hang it up',
      pose: 'picking',
      seconds: 1,
      uses: 'sword',
      effect({ hamlet: { smithy } }, agent) {
        smithy.swords = Math.min(RACK_SIZE, smithy.swords + 1);
        landOf(agent).watch.post((watch) => {
          watch.setInt(watchKeys.swordsForged, watch.getInt(watchKeys.swordsForged) + 1);
        });
      },
    }),
    sleep: errand('turn in', 'door', pastime('sleep', { seconds: Infinity, indoors: true })),
    idle: errand('await custom', 'door', pastime('idle', { seconds: Infinity, pose: 'sitting' })),
  };
}

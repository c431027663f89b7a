import { behaviorTree, sequence, type Action, type AnyAction } from 'boardsight';
import { smithyOf } from '../world/land.ts';
import type { Station } from '../world/smithy.ts';
import { go } from './go.ts';

/** Walks to one of the smithy's stations, and does a job there. */
export function errand(name: string, station: Station, job: Action): AnyAction {
  const headFor: Action = {
    name: `head for the ${station}`,
    tick(agent) {
      agent.variables.set('station', smithyOf(agent).places[station]);
      return 'succeeded';
    },
  };
  const walk = go(`walk to the ${station}`, 'station', { speed: 3 });
  return behaviorTree(name, sequence(headFor, walk, job));
}

import {
  behaviorTree,
  declarations,
  sequence,
  type Action,
  type AnyAction,
  type Layout,
} from 'boardsight';
import { bodyOf } from '../../world/land.ts';
import { makeNoise } from '../../world/noise.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';

function flee(layout: Layout): AnyAction {
  const cryOut: Action = {
    name: 'cry out',
    tick(agent) {
      makeNoise(agent.ai, bodyOf(agent));
      return 'succeeded';
    },
  };
  return behaviorTree(
    'flee',
    sequence(
      cryOut,
      go('run home', layout.key('home'), { speed: 4.6 }),
      pastime('hide', { seconds: Infinity, indoors: true }),
    ),
  );
}

// sleep.ts loads first and declares this too. This one loses, and takes over if that one goes.
declarations.declareKey('home', 'vector3', import.meta);
declarations.declareAction('flee', flee, { origin: import.meta });

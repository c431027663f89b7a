import {
  behaviorTree,
  declarations,
  sequence,
  setKey,
  wait,
  type AnyAction,
  type Layout,
} from 'boardsight';
import type { Plot } from '../../world/plan.ts';
import { go } from '../go.ts';
import { anywhereIn } from './anywhere-in.ts';

const STREETS: Plot = { x: 3, z: 2, width: 36, depth: 28 };

/** A whim may fall in a house or the pond. While the villager waits, a sensor finds dry ground. */
function stroll(layout: Layout): AnyAction {
  return behaviorTree(
    'stroll',
    sequence(
      setKey(layout.key('whim', 'vector3'), (agent) => anywhereIn(agent, STREETS)),
      wait(3, { deviation: 1.4 }),
      go('wander', layout.key('spot'), { speed: 1.4 }),
    ),
  );
}

declarations.declareKey('whim', 'vector3', import.meta);
declarations.declareAction('stroll', stroll, { origin: import.meta });

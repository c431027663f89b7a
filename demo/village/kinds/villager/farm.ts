import {
  behaviorTree,
  clearKey,
  declarations,
  sequence,
  setKey,
  wait,
  type AnyAction,
  type Layout,
} from 'boardsight';
import { FIELD } from '../../world/plan.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';
import { anywhereIn } from './anywhere-in.ts';

function farm(layout: Layout): AnyAction {
  const furrow = layout.key('furrow', 'vector3');
  return behaviorTree(
    'farm',
    sequence(
      setKey(furrow, (agent) => anywhereIn(agent, FIELD)),
      go('walk to the field', furrow, { speed: 1.8 }),
      pastime('hoe', { seconds: 6, pose: 'hoeing' }),
      clearKey(furrow),
      wait(3, { deviation: 1 }),
    ),
  );
}

declarations.declareKey('job', 'symbol', import.meta);
declarations.declareKey('furrow', 'vector3', import.meta);
declarations.declareAction('farm', farm, { origin: import.meta });

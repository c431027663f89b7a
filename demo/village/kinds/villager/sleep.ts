import { behaviorTree, declarations, sequence } from 'boardsight';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';

declarations.declareKey('home', 'vector3', import.meta);

declarations.declareAction(
  'go to bed',
  (layout) =>
    behaviorTree(
      'go to bed',
      sequence(
        go('walk home', layout.key('home'), { speed: 2.2 }),
        pastime('sleep', { seconds: Infinity, indoors: true }),
      ),
    ),
  { origin: import.meta },
);

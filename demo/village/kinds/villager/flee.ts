import { declarations } from 'boardsight';
import { routine } from '../chooser.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';

// sleep.ts loads first and declares this too. This one loses, and takes over if that one goes.
declarations.declareKey('home', 'vector3', import.meta);

declarations.declareAction(
  'flee',
  (layout) =>
    routine(
      'flee',
      go('run home', layout.key('home'), { speed: 4.6 }),
      pastime('hide', { seconds: Infinity, indoors: true }),
    ),
  { origin: import.meta },
);

import { declarations, type Action, type AnyAction, type Layout } from 'boardsight';
import { distance } from '../../world/body.ts';
import { bodyOf, landOf } from '../../world/land.ts';
import { routine } from '../chooser.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';

const ARMS_REACH = 4;
const BASKET = 2;

function eat(): AnyAction {
  return pastime('eat', {
    seconds: 2.5,
    pose: 'eating',
    finish(body) {
      body.apples--;
      body.hunger = Math.max(0, body.hunger - 0.65);
      return 'succeeded';
    },
  });
}

function forage(layout: Layout): AnyAction {
  const food = layout.key('food', 'entity');
  const take: Action = {
    name: 'reach for an apple',
    tick(agent) {
      const body = bodyOf(agent);
      const entity = agent.board.getEntity(food);
      const tree = entity === null ? undefined : landOf(agent).bodies.get(entity);
      if (!tree || distance(tree.position, body.position) > ARMS_REACH) {
        return agent.fail('someone else picked the last apple');
      }
      // The sensor has yet to notice a bare tree. Failing now would only fail again at once.
      if (tree.apples < 1) return 'running';
      const picked = Math.min(BASKET, Math.floor(tree.apples));
      tree.apples -= picked;
      body.apples += picked;
      return 'succeeded';
    },
  };
  const walk = go('walk to food', layout.key('foodAt'), { speed: 2.3, apart: 1.3, follow: true });
  return routine('forage', walk, take, pastime('pick', { seconds: 1.2, pose: 'picking' }));
}

declarations.declareAction('eat', eat, { stateSize: 8, origin: import.meta });
declarations.declareAction('forage', forage, { origin: import.meta });

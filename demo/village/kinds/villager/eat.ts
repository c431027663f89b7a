import { declarations, type AnyAction, type Layout } from 'boardsight';
import { distance } from '../../world/body.ts';
import { landOf } from '../../world/land.ts';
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
  const pick = pastime('pick', {
    seconds: 1.2,
    pose: 'picking',
    finish(body, agent) {
      const entity = agent.board.getEntity(food);
      const tree = entity === null ? undefined : landOf(agent).bodies.get(entity);
      if (!tree || tree.apples < 1 || distance(tree.position, body.position) > ARMS_REACH) {
        return agent.fail('someone else picked the last apple');
      }
      const picked = Math.min(BASKET, Math.floor(tree.apples));
      tree.apples -= picked;
      body.apples += picked;
      return 'succeeded';
    },
  });
  const walk = go('walk to food', layout.key('foodAt'), { speed: 2.3, apart: 1.3, follow: true });
  return routine('forage', walk, pick);
}

declarations.declareAction('eat', eat, { stateSize: 8, origin: import.meta });
declarations.declareAction('forage', forage, { origin: import.meta });

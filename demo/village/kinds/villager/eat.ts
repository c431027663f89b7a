import {
  behaviorTree,
  declarations,
  sequence,
  type Action,
  type AnyAction,
  type Layout,
} from 'boardsight';
import { distance } from '../../world/body.ts';
import { bodyOf, hasBug, landOf } from '../../world/land.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';

const ARMS_REACH = 4;
const BASKET = 2;
const MEAL = { seconds: 2.5, fills: 0.65 };

function eat(layout: Layout): AnyAction {
  const hunger = layout.key('hunger', 'float');
  return pastime('eat', {
    seconds: MEAL.seconds,
    pose: 'eating',
    during(_body, delta, agent) {
      if (!hasBug(agent, 'competing-writers')) return;
      // The mistake: it feeds the board in place of the body, and the sensor puts the key back.
      const bite = (MEAL.fills * delta) / MEAL.seconds;
      agent.board.setFloat(hunger, agent.board.getFloat(hunger) - bite);
    },
    finish(body, agent) {
      body.apples--;
      if (!hasBug(agent, 'competing-writers')) body.hunger = Math.max(0, body.hunger - MEAL.fills);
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
      if (entity === null) return agent.fail('someone else picked the last apple');
      const tree = landOf(agent).bodies.get(entity);
      // The sensor has yet to notice a bare tree. Failing now would only fail again at once.
      if (!tree || tree.apples < 1) return 'running';
      // The mistake: a reach that is shorter than the distance at which the walk stops.
      const reach = hasBug(agent, 'stuck-failing') ? 1 : ARMS_REACH;
      if (distance(tree.position, body.position) > reach)
        return agent.fail('the tree is out of reach');
      const picked = Math.min(BASKET, Math.floor(tree.apples));
      tree.apples -= picked;
      body.apples += picked;
      return 'succeeded';
    },
  };
  const walk = go('walk to food', layout.key('foodAt'), { speed: 2.3, apart: 1.3, follow: true });
  return behaviorTree(
    'forage',
    sequence(walk, pastime('pick', { seconds: 1.2, pose: 'picking' }), take),
  );
}

declarations.declareAction('eat', eat, { stateSize: 8, origin: import.meta });
declarations.declareAction('forage', forage, { origin: import.meta });

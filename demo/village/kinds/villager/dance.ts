import { declarations, vector3, type Action } from 'boardsight';
import { distance } from '../../world/body.ts';
import { bodyOf } from '../../world/land.ts';
import { SQUARE_RADIUS } from '../../world/plan.ts';
import { halt, setOff } from '../../world/walking.ts';

/** Skips to the well, and then round and round it. */
function dance(): Action {
  return {
    name: 'dance',
    start(agent) {
      bodyOf(agent).pose = 'dancing';
    },
    tick(agent) {
      const body = bodyOf(agent);
      if (body.route.length > 0) return 'running';
      const { centre } = body.hamlet;
      const radius = 2.8 + (agent.entity % 3);
      const angle = Math.atan2(body.position.z - centre.z, body.position.x - centre.x) + 0.5;
      const next = vector3(
        centre.x + Math.cos(angle) * radius,
        0,
        centre.z + Math.sin(angle) * radius,
      );
      const speed = distance(body.position, centre) > SQUARE_RADIUS ? 3.5 : 2;
      return setOff(body, next, speed) ? 'running' : agent.fail('there is no way to the well');
    },
    stop(agent) {
      bodyOf(agent).pose = 'plain';
      halt(bodyOf(agent));
    },
  };
}

// No sensor or action writes this key, so an edit from the panel lasts.
declarations.declareKey('merry', 'bool', import.meta);
declarations.declareAction('dance', dance, { origin: import.meta });

import { vector3, type Action } from 'boardsight';
import { bodyOf, hasBug, landOf } from '../../world/land.ts';
import { ROUND } from '../../world/plan.ts';
import { watchKeys } from '../../world/watch.ts';
import { pastime } from '../pastime.ts';
import type { GuardKeys } from './layout.ts';

/** How far from the end of a trail a guard searches, in metres. */
const SEARCH_RADIUS = 4;

export function lookAround(): Action {
  return pastime('look around', { seconds: 2.5, during: (body, delta) => body.turn(2.4 * delta) });
}

/** Tells the watch, whose board every guard observes. */
export function raiseAlarm({ targetAt }: GuardKeys): Action {
  return {
    name: 'raise the alarm',
    tick(agent) {
      const place = agent.board.get(targetAt);
      if (place === undefined) return agent.fail('nothing is in sight');
      landOf(agent).watch.post((watch) => {
        watch.setVector3(watchKeys.alarmAt, place);
        watch.setEntity(watchKeys.raisedBy, agent.entity);
        // The guards observe the count, so it goes last.
        watch.setInt(watchKeys.alarms, watch.getInt(watchKeys.alarms) + 1);
      });
      return 'succeeded';
    },
  };
}

/** Somewhere near the end of the trail, where a wolf might hide. */
export function chooseThicket({ trail }: GuardKeys): Action {
  return {
    name: 'choose a thicket',
    tick(agent) {
      const place = agent.board.get(trail);
      if (place === undefined) return agent.fail('there is no trail');
      const angle = agent.random() * 2 * Math.PI;
      const [east, south] = [Math.cos(angle) * SEARCH_RADIUS, Math.sin(angle) * SEARCH_RADIUS];
      agent.variables.set('thicket', vector3(place.x + east, 0, place.z + south));
      return 'succeeded';
    },
  };
}

export function greet({ targetAt }: GuardKeys): Action {
  const place = vector3();
  return pastime('greet', {
    seconds: 3,
    during(body, delta, { board }) {
      if (board.isSet(targetAt)) body.face(board.getVector3(targetAt, place), 6 * delta);
    },
  });
}

/** Hands in the worn-out sword, if there is one, for a new one. */
export function takeSword(): Action {
  return pastime('take a sword', {
    seconds: 1,
    finish(body, agent) {
      const { smithy } = body.hamlet;
      if (smithy.swords === 0) return agent.fail('another guard took the last one');
      smithy.swords--;
      if (body.wares.has('sword')) smithy.scrap++;
      body.wares.add('sword');
      body.edge = 1;
      return 'succeeded';
    },
  });
}

/** Whatever is in sight, or else the next corner of the round. */
export function choosePost({ targetAt }: GuardKeys): Action {
  return {
    name: 'choose a post',
    tick(agent) {
      const scope = agent.variables.scope('patrol');
      const corner = Math.abs((scope.get('corner', 'int') ?? 0) + 1) % ROUND.length;
      scope.set('corner', corner);
      // The mistake: `getVector3` gives 0, 0, 0 for an unset key, so there always is a lead.
      const lead = hasBug(agent, 'unset-place-read')
        ? agent.board.getVector3(targetAt, vector3())
        : agent.board.get(targetAt);
      agent.variables.set('post', lead ?? bodyOf(agent).hamlet.place(ROUND[corner]));
      return 'succeeded';
    },
  };
}

import { vector3, wait, type Action, type Agent, type AnyAction } from 'boardsight';
import { bodyOf, hasBug, landOf } from '../../world/land.ts';
import { ROUND } from '../../world/plan.ts';
import { watchKeys } from '../../world/watch.ts';
import { routine } from '../chooser.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';
import type { GuardKeys } from './layout.ts';

/** Whether a task has not been done for this long. Each keeps a `last` in a scope of its own. */
export function isDue(agent: Agent, task: string, seconds: number): boolean {
  const last = agent.variables.scope(task).get('last');
  return typeof last !== 'number' || agent.ai.time - last >= seconds;
}

function markDone(agent: Agent, task: string): 'succeeded' {
  agent.variables.scope(task).set('last', agent.ai.time);
  return 'succeeded';
}

function lookAround(): AnyAction {
  return pastime('look around', { seconds: 2.5, during: (body, delta) => body.turn(2.4 * delta) });
}

export function chase({ targetAt }: GuardKeys): AnyAction {
  const raiseAlarm: Action = {
    name: 'raise the alarm',
    tick(agent) {
      const place = agent.board.get(targetAt);
      if (place === undefined || !isDue(agent, 'alarm', 15)) return 'succeeded';
      landOf(agent).watch.post((watch) => {
        watch.setVector3(watchKeys.alarmAt, place);
        watch.setEntity(watchKeys.raisedBy, agent.entity);
        // The guards observe the count, so it goes last.
        watch.setInt(watchKeys.alarms, watch.getInt(watchKeys.alarms) + 1);
      });
      return markDone(agent, 'alarm');
    },
  };
  const run = go('chase', targetAt, { speed: 4.4, follow: true });
  return routine('drive off', raiseAlarm, run, lookAround());
}

export function answerAlarm({ calledTo }: GuardKeys): AnyAction {
  const run = go('run to the alarm', calledTo, { speed: 4, apart: 2 });
  return routine('answer the alarm', run, lookAround());
}

export function investigate({ noiseAt }: GuardKeys): AnyAction {
  const walk = go('walk to the noise', noiseAt, { speed: 3, apart: 2 });
  return routine('investigate', walk, lookAround());
}

export function greet({ targetAt }: GuardKeys): AnyAction {
  const place = vector3();
  return pastime('greet', {
    seconds: 3,
    during(body, delta, { board }) {
      if (board.isSet(targetAt)) body.face(board.getVector3(targetAt, place), 6 * delta);
    },
    finish: (_body, agent) => markDone(agent, 'greet'),
  });
}

/** Walks the round, but first goes to look at whatever is in sight. */
export function patrol({ targetAt }: GuardKeys): AnyAction {
  const choosePost: Action = {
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
  const walk = go('patrol', 'post', { speed: 1.9, apart: 0.8 });
  return routine('do the round', choosePost, walk, wait(2, { deviation: 1 }));
}

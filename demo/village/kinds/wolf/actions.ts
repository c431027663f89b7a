import { wait, type Action, type AnyAction } from 'boardsight';
import { bodyOf } from '../../world/land.ts';
import { makeNoise } from '../../world/noise.ts';
import { routine } from '../chooser.ts';
import { go } from '../go.ts';
import { pastime } from '../pastime.ts';
import type { WolfKeys } from './layout.ts';

function howl(): AnyAction {
  return pastime('howl', {
    seconds: 1.5,
    pose: 'howling',
    finish(body, { ai }) {
      makeNoise(ai, body);
      return 'succeeded';
    },
  });
}

export function retreat({ den }: WolfKeys): AnyAction {
  const gnaw = pastime('gnaw an old bone', {
    seconds: 10,
    indoors: true,
    finish(body) {
      body.hunger = 0;
      return 'succeeded';
    },
  });
  return routine('retreat', go('bolt', den, { speed: 6 }), gnaw);
}

export function hunt({ preyAt }: WolfKeys): AnyAction {
  return routine('hunt', go('stalk', preyAt, { speed: 2.8, follow: true }), howl());
}

/** Follows the scent of the crowd. With everyone indoors, the player will do, or else the well. */
export function prowl({ crowdAt, playerAt }: WolfKeys): AnyAction {
  const sniff: Action = {
    name: 'sniff',
    tick(agent) {
      const { board, variables } = agent;
      const { hamlet } = bodyOf(agent);
      const player = board.get(playerAt);
      const nearPlayer = player && hamlet.holds(player) ? player : undefined;
      variables.set('trail', board.get(crowdAt) ?? nearPlayer ?? hamlet.centre);
      return 'succeeded';
    },
  };
  const follow = go('follow the trail', 'trail', { speed: 2.2, apart: 3 });
  return routine('prowl', howl(), sniff, follow, wait(3));
}

export function rest({ den }: WolfKeys): AnyAction {
  const doze = pastime('doze', { seconds: Infinity, pose: 'lying' });
  return routine('rest', go('trot home', den, { speed: 2.5 }), doze);
}

import type { Action } from 'boardsight';
import { distance } from '../../world/body.ts';
import { bodyOf } from '../../world/land.ts';
import { makeNoise } from '../../world/noise.ts';
import { pastime } from '../pastime.ts';
import type { WolfKeys } from './layout.ts';

export function howl(): Action {
  return pastime('howl', {
    seconds: 1.5,
    pose: 'howling',
    finish(body, { ai }) {
      makeNoise(ai, body);
      return 'succeeded';
    },
  });
}

export function gnaw(): Action {
  return pastime('gnaw an old bone', {
    seconds: 10,
    indoors: true,
    finish(body) {
      body.hunger = 0;
      return 'succeeded';
    },
  });
}

export function devour(): Action {
  return pastime('devour', {
    seconds: 3,
    pose: 'eating',
    finish(body) {
      const { hamlet, position } = body;
      // Meat that was thrown elsewhere during the meal is a second helping.
      if (hamlet.meat && distance(hamlet.meat, position) < 2) hamlet.meat = undefined;
      body.hunger = 0;
      return 'succeeded';
    },
  });
}

/** Picks up the scent of the crowd. With everyone indoors, the player will do, or else the well. */
export function sniff({ crowdAt, playerAt }: WolfKeys): Action {
  return {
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
}

import type { Action, Agent } from 'boardsight';
import { bodyOf } from '../world/land.ts';
import { pastime } from './pastime.ts';

// One sensor and one action that serve all three planners, and know nothing of any. The key that
// the sensor writes is read by a guard's `when`, a villager's consideration and the smith's goal.

/** A guard or the smith wants to sit down from here on. A villager weighs it against the rest. */
export const WEARY = 0.8;

/** From 0 to 1, in twentieths, so that the key changes seldom. */
export function fatigueOf(agent: Agent): number {
  return Math.floor(bodyOf(agent).fatigue * 20) / 20;
}

export function sitDown(): Action {
  return pastime('sit down', {
    seconds: 4,
    pose: 'sitting',
    finish(body) {
      body.fatigue = 0;
      return 'succeeded';
    },
  });
}

import type { Contender } from '../measure.ts';
import { contend, IS_WIDE, roll, told, totals } from './workload.ts';

/** The floor: plain fields, with each change test, version and observer call written out by hand. */
class Guard {
  alert = 0.25;
  hunger = 0.25;
  health = 0.25;
  speed = 0.25;
  arrows = 1;
  gold = 1;
  level = 1;
  seen = false;
  night = false;
  armed = false;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  target = 100;
  leader = 100;
  stance = 0;
  mood = 0;
  alertVersion = 0;
  arrowsVersion = 0;
  seenVersion = 0;
  placeVersion = 0;
  targetVersion = 0;
  stanceVersion = 0;
  onSeen = told;
  onTarget = told;
}

function takeTurns(guards: readonly Guard[]): void {
  for (let agent = 0; agent < guards.length; agent++) {
    const guard = guards[agent];
    const bits = roll();
    totals[0] += guard.alert + +guard.seen + guard.x + guard.target;
    const alert = 0.25 + (bits & 1);
    if (guard.alert !== alert) {
      guard.alert = alert;
      guard.alertVersion++;
    }
    const seen = (bits & 4) !== 0;
    if (guard.seen !== seen) {
      guard.seen = seen;
      guard.seenVersion++;
      guard.onSeen();
    }
    const x = 0.5 + ((bits >> 3) & 1);
    if (guard.x !== x || guard.y !== 0.5 || guard.z !== 0.5) {
      guard.x = x;
      guard.y = 0.5;
      guard.z = 0.5;
      guard.placeVersion++;
    }
    const target = 100 + ((bits >> 4) & 1);
    if (guard.target !== target) {
      guard.target = target;
      guard.targetVersion++;
      guard.onTarget();
    }
    if (!IS_WIDE) continue;
    totals[0] += guard.hunger + guard.arrows + guard.gold + guard.stance;
    const arrows = 1 + ((bits >> 1) & 1);
    if (guard.arrows !== arrows) {
      guard.arrows = arrows;
      guard.arrowsVersion++;
    }
    if (guard.stance !== bits >> 5) {
      guard.stance = bits >> 5;
      guard.stanceVersion++;
    }
  }
}

/** It has these 16 fields however many keys the others have. */
export function floor(agents: number): Contender {
  return contend(agents, { add: () => new Guard(), takeTurns });
}

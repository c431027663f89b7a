import type { Contender } from '../measure.ts';
import { Crowd, type Spread } from './crowd.ts';
import { FINDERS } from './finders.ts';

/** Each of `size` moving agents finds the nearest of as many moving things. */
export function workload(name: string, size: number, spread: Spread = 'even'): Contender {
  const agents = new Crowd(size, spread, 1);
  const things = new Crowd(size, spread, 2);
  const finder = FINDERS[name](agents, things);
  return {
    prepare() {
      agents.move();
      things.move();
    },
    step: () => finder.step(),
    checksum: () =>
      agents.x.reduce((sum, _, agent) => (Math.imul(sum, 31) + finder.answerOf(agent)) | 0, 0),
  };
}

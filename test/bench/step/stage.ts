import { Crowd } from '../nearest/crowd.ts';

/** An action ends, and starts again, once in this many turns. */
const ACTION_TURNS = 32;

/** The game around a whole step: every agent moves on every tick, which is not timed. */
export class Stage {
  readonly crowd: Crowd;
  #tick = 0;

  constructor(agents: number) {
    this.crowd = new Crowd(agents, 'even', 1);
  }

  readonly advance = (): void => {
    this.#tick++;
    this.crowd.move();
  };

  endsAction(entity: number): boolean {
    return (entity + this.#tick) % ACTION_TURNS === 0;
  }
}

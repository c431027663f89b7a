import { randomOf } from '../../../runtime/agents/random.ts';

export const SPREADS = ['even', 'clustered', 'sparse'] as const;

/** How a crowd is laid out. */
export type Spread = (typeof SPREADS)[number];

const AREA_EACH = 100;
const CLUSTERS = 12;
const SPEED = 0.5;

/** Seeded things that drift over the ground, at a density that does not depend on their number. */
export class Crowd {
  readonly x: Float64Array;
  readonly z: Float64Array;
  readonly #speedX: Float64Array;
  readonly #speedZ: Float64Array;

  constructor(size: number, spread: Spread, seed: number) {
    const side = Math.sqrt(size * AREA_EACH);
    const column = (value: (thing: number) => number): Float64Array =>
      Float64Array.from({ length: size }, (_, thing) => value(thing));
    const coordinate = (thing: number, axis: number): number => {
      const even = randomOf(seed, thing, axis, 0) * side;
      if (spread === 'clustered')
        return randomOf(seed, thing % CLUSTERS, axis, 1) * side + even / 50;
      return spread === 'sparse' ? even * 10 ** (6 * randomOf(seed, thing, 0, 2) ** 4) : even;
    };
    this.x = column((thing) => coordinate(thing, 0));
    this.z = column((thing) => coordinate(thing, 1));
    this.#speedX = column((thing) => (randomOf(seed, thing, 0, 3) - 0.5) * SPEED);
    this.#speedZ = column((thing) => (randomOf(seed, thing, 1, 3) - 0.5) * SPEED);
  }

  move(): void {
    for (let thing = 0; thing < this.x.length; thing++) {
      this.x[thing] += this.#speedX[thing];
      this.z[thing] += this.#speedZ[thing];
    }
  }
}

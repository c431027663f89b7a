import { vector3, type Vector3 } from 'boardsight';
import { SMITHY } from './plan.ts';

export const RACK_SIZE = 4;
const BURN_SECONDS = 45;

/** Where people stand to work, in metres east and south of the middle of the smithy's front. */
export const YARD = {
  woodpile: { x: -5.6, z: 1.6 },
  forge: { x: -2.6, z: 1 },
  anvil: { x: -1, z: 3.2 },
  door: { x: 1.4, z: 0.9 },
  scrap: { x: 1.6, z: 3.6 },
  rack: { x: 2.8, z: 1.6 },
} as const;

export type Station = keyof typeof YARD | 'mine';

/** One hamlet's forge and its stock. */
export class Smithy {
  readonly places: Record<Station, Vector3>;
  /** The middle of the front wall. Like a house, it faces south however its hamlet is mirrored. */
  readonly front: Vector3;
  /** On the rack. */
  swords = 1;
  /** Worn-out swords that the guards have handed in. */
  scrap = 0;
  #litUntil = -Infinity;

  constructor(middle: Vector3, outcrop: Vector3) {
    const { x, z } = (this.front = vector3(middle.x, 0, middle.z + SMITHY.depth / 2));
    const inYard = (station: keyof typeof YARD): Vector3 =>
      vector3(x + YARD[station].x, 0, z + YARD[station].z);
    this.places = {
      woodpile: inYard('woodpile'),
      forge: inYard('forge'),
      anvil: inYard('anvil'),
      door: inYard('door'),
      scrap: inYard('scrap'),
      rack: inYard('rack'),
      mine: vector3(outcrop.x - 2.2, 0, outcrop.z + 0.3),
    };
  }

  light(time: number): void {
    this.#litUntil = time + BURN_SECONDS;
  }

  isLit(time: number): boolean {
    return time < this.#litUntil;
  }
}

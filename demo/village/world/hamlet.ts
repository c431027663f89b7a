import { vector3, type Vector3 } from 'boardsight';
import { HAMLET, HOUSES, OUTCROP, SMITHY, type Plot, type Spot } from './plan.ts';
import { Smithy } from './smithy.ts';

/** One tile of the map. Neighbours mirror each other, so that their roads meet. */
export class Hamlet {
  readonly column: number;
  readonly row: number;
  /** The well. */
  readonly centre: Vector3;
  readonly mirrorX: number;
  readonly mirrorZ: number;
  readonly smithy: Smithy;
  /** Where meat lies that was thrown to lure the wolf. */
  meat: Vector3 | undefined;

  constructor(column: number, row: number) {
    this.column = column;
    this.row = row;
    this.centre = vector3(column * HAMLET.width, 0, row * HAMLET.depth);
    this.mirrorX = column % 2 === 0 ? 1 : -1;
    this.mirrorZ = row % 2 === 0 ? 1 : -1;
    this.smithy = new Smithy(this.place(SMITHY), this.place(OUTCROP));
  }

  /** Where a spot of the plan lies on the map. */
  place(spot: Spot, out: Vector3 = vector3()): Vector3 {
    const { x, z } = spot;
    out.x = this.centre.x + x * this.mirrorX;
    out.y = 0;
    out.z = this.centre.z + z * this.mirrorZ;
    return out;
  }

  holds({ x, z }: Vector3): boolean {
    return columnAt(x) === this.column && rowAt(z) === this.row;
  }

  planX(x: number): number {
    return (x - this.centre.x) * this.mirrorX;
  }

  planZ(z: number): number {
    return (z - this.centre.z) * this.mirrorZ;
  }

  /** Doors face south, towards the viewer, however the hamlet is mirrored. */
  doorOf(house: number): Vector3 {
    const plot: Plot = HOUSES[house % HOUSES.length];
    const door = this.place(plot);
    door.z += plot.depth / 2 + 0.8;
    return door;
  }
}

export const columnAt = (x: number): number => Math.round(x / HAMLET.width);
export const rowAt = (z: number): number => Math.round(z / HAMLET.depth);

/** The first hamlets of the map, nearest to the middle first. */
export function hamletsFromTheMiddle(count: number): Hamlet[] {
  const reach = Math.ceil(Math.sqrt(count));
  const hamlets: Hamlet[] = [];
  for (let row = reach; row >= -reach; row--) {
    for (let column = reach; column >= -reach; column--) hamlets.push(new Hamlet(column, row));
  }
  const remoteness = ({ column, row }: Hamlet): number => column ** 2 + 1.1 * row ** 2;
  return hamlets.sort((one, other) => remoteness(one) - remoteness(other)).slice(0, count);
}

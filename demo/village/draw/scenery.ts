import { Hamlet } from '../world/hamlet.ts';
import * as plan from '../world/plan.ts';
import { seededRandom, type Random } from '../world/seeded-random.ts';
import { YARD } from '../world/smithy.ts';
import { paintDen, paintHouse, paintLamp, paintWell } from './buildings.ts';
import { paintGround } from './ground.ts';
import { Stamp, type Pen } from './pen.ts';
import { paintAnvil, paintOutcrop, paintSmithy } from './smithy.ts';
import { paintLeafyTree, paintPine } from './trees.ts';

const { HAMLET } = plan;

/** Something that stands still, in metres from its tile's centre. */
interface Prop extends plan.Spot {
  readonly stamp: Stamp;
  readonly scale: number;
}

/** How one sort of tile looks. */
export interface Tile {
  /** From north to south, the order in which they are painted. */
  readonly props: readonly Prop[];
  /** The ground alone. */
  readonly near: Stamp;
  /** The ground and the props in one small picture, for a view of many tiles. */
  readonly far: Stamp;
}

const sprite = (width: number, height: number, paint: (pen: Pen) => void): Stamp =>
  new Stamp(width, height, 40, paint);

/** The pictures of all that never moves. Tiles come in eight sorts: four mirrorings, wild or not. */
export class Scenery {
  readonly #seed: number;
  readonly #tiles: Tile[] = [];
  readonly #houses = plan.HOUSES.map((house, style) =>
    sprite(10, 13, (pen) => paintHouse(pen, house, style)),
  );
  readonly #pine = sprite(5, 10, paintPine);
  readonly #oaks = [118, 104, 62].map((hue) => sprite(5, 8, (pen) => paintLeafyTree(pen, hue, 33)));
  readonly #appleTree = sprite(5, 8, (pen) => paintLeafyTree(pen, 102, 41));
  readonly #well = sprite(4, 6, paintWell);
  readonly #lamp = sprite(2, 6, paintLamp);
  readonly #smithy = sprite(13, 12, paintSmithy);
  readonly #anvil = sprite(2, 2, paintAnvil);
  readonly #outcrop = sprite(5, 4, paintOutcrop);
  readonly #den = sprite(7, 6, paintDen);

  constructor(seed: number) {
    this.#seed = seed;
  }

  tileAt(column: number, row: number, settled: boolean): Tile {
    const sort = (column & 1) + 2 * (row & 1) + 4 * +settled;
    return (this.#tiles[sort] ??= this.#makeTile(new Hamlet(column & 1, row & 1), settled));
  }

  #makeTile({ mirrorX, mirrorZ }: Hamlet, settled: boolean): Tile {
    const props: Prop[] = [];
    const put = (stamp: Stamp, { x, z }: plan.Spot, south = 0, scale = 1): void => {
      props.push({ stamp, scale, x: x * mirrorX, z: z * mirrorZ + south });
    };
    if (settled) {
      plan.HOUSES.forEach((house, index) => put(this.#houses[index], house, house.depth / 2));
      for (const tree of plan.APPLE_TREES) put(this.#appleTree, tree);
      for (const lamp of plan.LAMPS) put(this.#lamp, lamp);
      put(this.#well, plan.WELL);
      put(this.#smithy, plan.SMITHY, plan.SMITHY.depth / 2);
      // The yard is laid out the same way round in every hamlet.
      const anvil = { x: plan.SMITHY.x + (YARD.anvil.x + 1.15) * mirrorX, z: plan.SMITHY.z };
      put(this.#anvil, anvil, plan.SMITHY.depth / 2 + YARD.anvil.z - 0.1);
      put(this.#outcrop, plan.OUTCROP);
      put(this.#den, plan.DEN, -1);
    }
    const random = seededRandom(this.#seed, mirrorX, mirrorZ);
    for (const spot of woodland(random, settled)) {
      const oak = this.#oaks[Math.floor(random() ** 2 * this.#oaks.length)];
      put(random() < 0.55 ? this.#pine : oak, spot, 0, 0.8 + random() * 0.4);
    }
    props.sort((one, other) => one.z - other.z);

    // Tiles overlap a little, so that no seam shows between them.
    const picture = (pixelsPerMetre: number, paint: (pen: Pen) => void): Stamp =>
      new Stamp(HAMLET.width + 1, HAMLET.depth + 1, pixelsPerMetre, paint);
    const near = picture(settled ? 24 : 12, (pen) => {
      pen.scale(mirrorX, mirrorZ);
      paintGround(pen, seededRandom(this.#seed), settled);
    });
    const far = picture(6, (pen) => {
      near.draw(pen, 0, 0);
      for (const { stamp, x, z, scale } of props) stamp.draw(pen, x, z, scale);
    });
    return { props, near, far };
  }
}

/** Where wild trees stand: off the roads and, in a hamlet, at its edge and around the den. */
function woodland(random: Random, settled: boolean): plan.Spot[] {
  const cleared = [...plan.OBSTACLES, plan.FIELD, plan.ORCHARD];
  const spots: plan.Spot[] = [];
  for (let tries = 0; tries < (settled ? 600 : 170); tries++) {
    const x = (random() - 0.5) * (HAMLET.width - 2);
    const z = (random() - 0.5) * (HAMLET.depth - 2);
    const near = (spot: plan.Spot, range: number): boolean =>
      Math.hypot(x - spot.x, z - spot.z) < range;
    if (Math.abs(x) < 4 || Math.abs(z) < 4.5 || spots.some((spot) => near(spot, 2.7))) continue;
    const isWild = !plan.isInside(HAMLET, x, z, -4.5) || near(plan.DEN, 12);
    const isCleared =
      near(plan.DEN, 5) ||
      near(plan.SMITHY, 8.5) ||
      cleared.some((plot) => plan.isInside(plot, x, z, 2.2));
    if (!settled || (isWild && !isCleared)) spots.push({ x, z });
  }
  return spots;
}

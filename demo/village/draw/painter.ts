import type { Village } from '../create-village.ts';
import type { Body } from '../world/body.ts';
import { columnAt, rowAt, type Hamlet } from '../world/hamlet.ts';
import { HAMLET, HOUSES, LAMPS } from '../world/plan.ts';
import { chimneyOf, paintWindows } from './buildings.ts';
import type { Camera } from './camera.ts';
import { colourOf, paintFigure } from './figures.ts';
import { Lighting } from './lighting.ts';
import { oval, type Pen } from './pen.ts';
import { Scenery } from './scenery.ts';
import { HEARTH, paintStock } from './smithy.ts';
import { paintMeat } from './wares.ts';

/** Below this many pixels to a metre, tiles are single pictures and bodies are dots. */
const DETAIL_ZOOM = 6;
/** Nothing reaches further than this from where it stands, in metres. */
const MARGIN = 7;

/** Something with height, which hides what stands north of it. */
interface Standing {
  readonly z: number;
  paint(): void;
}

/** Paints a village on a canvas. Its cost follows what is in view. */
export class Painter {
  readonly #pen: Pen;
  readonly #village: Village;
  readonly #camera: Camera;
  readonly #scenery: Scenery;
  readonly #lighting = new Lighting();

  constructor(canvas: HTMLCanvasElement, village: Village, camera: Camera) {
    this.#pen = canvas.getContext('2d', { alpha: false })!;
    this.#village = village;
    this.#camera = camera;
    this.#scenery = new Scenery(village.ai.seed);
  }

  paint(): void {
    const pen = this.#pen;
    const { land, ai, clock } = this.#village;
    const { zoom, width, height } = this.#camera;
    const from = this.#camera.placeAt(0, 0);
    const to = this.#camera.placeAt(width, height);
    const scale = (zoom * pen.canvas.width) / width;
    const isNear = zoom >= DETAIL_ZOOM;
    const inView = (x: number, z: number): boolean =>
      x > from.x - MARGIN && x < to.x + MARGIN && z > from.z - MARGIN && z < to.z + MARGIN;
    pen.setTransform(scale, 0, 0, scale, -from.x * scale, -from.z * scale);

    const hamlets: Hamlet[] = [];
    const standing: Standing[] = [];
    for (let row = rowAt(from.z - MARGIN); row <= rowAt(to.z + MARGIN); row++) {
      for (let column = columnAt(from.x - MARGIN); column <= columnAt(to.x + MARGIN); column++) {
        const hamlet = land.hamletIn(column, row);
        const tile = this.#scenery.tileAt(column, row, hamlet !== undefined);
        const [middleX, middleZ] = [column * HAMLET.width, row * HAMLET.depth];
        if (hamlet) hamlets.push(hamlet);
        (isNear ? tile.near : tile.far).draw(pen, middleX, middleZ);
        for (const prop of isNear ? tile.props : []) {
          const [x, z] = [middleX + prop.x, middleZ + prop.z];
          if (inView(x, z))
            standing.push({ z, paint: () => prop.stamp.draw(pen, x, z, prop.scale) });
        }
      }
    }

    const bodies: Body[] = [];
    for (const body of land.bodies.values()) {
      if (!body.indoors && inView(body.position.x, body.position.z)) bodies.push(body);
    }
    if (isNear) {
      for (const body of bodies) {
        standing.push({ z: body.position.z, paint: () => paintFigure(pen, body, ai.time) });
      }
      for (const hamlet of hamlets) standing.push(...this.#goodsOf(hamlet));
      if (this.#lighting.darkness > 0.5) {
        for (const hamlet of hamlets) standing.push(...this.#litWindowsOf(hamlet));
      }
      // The sort is stable, so apples come after their tree.
      for (const thing of standing.sort((one, other) => one.z - other.z)) thing.paint();
      for (const hamlet of hamlets) this.#paintSmoke(hamlet);
      this.#paintRipples();
    }

    this.#lighting.apply(pen, clock, () => this.#addLights(hamlets, isNear ? bodies : [], isNear));
    if (!isNear) this.#paintDots(bodies);
  }

  #paintDots(bodies: readonly Body[]): void {
    const size = Math.max(1.1, 2 / this.#camera.zoom);
    for (const body of bodies) {
      if (body.species === 'apple tree') continue;
      this.#pen.fillStyle = colourOf(body);
      this.#pen.fillRect(body.position.x - size / 2, body.position.z - size / 2, size, size);
    }
  }

  #paintSmoke(hamlet: Hamlet): void {
    for (let index = 0; index < HOUSES.length; index += 2) {
      const house = HOUSES[index];
      const { x, z } = hamlet.place(house);
      const chimney = chimneyOf(house);
      for (let puff = 0; puff < 4; puff++) {
        const age = (this.#village.ai.time * 0.2 + puff / 4 + index * 0.37) % 1;
        const top = z + house.depth / 2 + chimney.y - age * 2.6;
        const colour = `rgb(245 245 245 / ${0.5 * (1 - age)})`;
        oval(this.#pen, colour, x + chimney.x + age * age * 1.6, top, 0.2 + age * 0.5);
      }
    }
  }

  #paintRipples(): void {
    const pen = this.#pen;
    for (const { position, age } of this.#village.land.ripples) {
      pen.strokeStyle = `rgb(255 255 255 / ${0.5 * (1 - age) ** 2})`;
      pen.lineWidth = 0.15;
      pen.beginPath();
      pen.arc(position.x, position.z, 1 + age * 15, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  #addLights(hamlets: readonly Hamlet[], bodies: readonly Body[], isNear: boolean): void {
    const lighting = this.#lighting;
    for (const hamlet of hamlets) {
      if (!isNear) {
        lighting.glow(hamlet.centre.x, hamlet.centre.z, 26);
        continue;
      }
      const { smithy } = hamlet;
      if (smithy.isLit(this.#village.ai.time))
        lighting.glow(smithy.front.x + HEARTH.x, smithy.front.z + HEARTH.y, 6);
      for (const lamp of LAMPS) {
        const { x, z } = hamlet.place(lamp);
        lighting.glow(x, z - 1, 7);
      }
      for (let house = 0; house < HOUSES.length; house++) {
        const { x, z } = hamlet.doorOf(house);
        lighting.glow(x - 1.5, z - 1.8, 3.2);
        lighting.glow(x + 1.5, z - 1.8, 3.2);
      }
    }
    for (const { species, position } of bodies) {
      if (species === 'wolf') lighting.glow(position.x, position.z - 0.7, 2.4);
      if (species === 'guard' || species === 'player')
        lighting.glow(position.x, position.z - 1, 4.5);
    }
  }

  /** The smithy's fire and stock, and any meat. */
  #goodsOf({ smithy, meat }: Hamlet): Standing[] {
    const { front } = smithy;
    const { time } = this.#village.ai;
    const goods = [this.#inFrontOf(front.x, front.z, (pen) => paintStock(pen, smithy, time))];
    if (meat) goods.push(this.#inFrontOf(meat.x, meat.z, paintMeat));
    return goods;
  }

  /** Lit windows stand just in front of their houses, and so behind whoever passes. */
  #litWindowsOf(hamlet: Hamlet): Standing[] {
    return HOUSES.map((house) => {
      const { x, z } = hamlet.place(house);
      return this.#inFrontOf(x, z + house.depth / 2, (pen) =>
        paintWindows(pen, house.width, '#fff0a0'),
      );
    });
  }

  /** Something that is painted with its origin at a place, over whatever stands just there. */
  #inFrontOf(x: number, z: number, paintHere: (pen: Pen) => void): Standing {
    const pen = this.#pen;
    const paint = (): void => {
      pen.save();
      pen.translate(x, z);
      paintHere(pen);
      pen.restore();
    };
    return { z: z + 0.01, paint };
  }
}

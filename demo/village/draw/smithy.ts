import { SMITHY } from '../world/plan.ts';
import { YARD, type Smithy } from '../world/smithy.ts';
import { box, line, oval, shape, SHADOW, type Pen } from './pen.ts';
import { paintLog, paintSword } from './wares.ts';

// The smithy and all in its yard are painted with the origin in the middle of its front wall.

const TIMBER = '#5d4030';
const STONE = '#9a958c';
const IRON = '#454a54';
/** The middle of the hearth. */
export const HEARTH = { x: YARD.forge.x + 1.3, y: -0.6 };

export function paintSmithy(pen: Pen): void {
  const half = SMITHY.width / 2;
  shape(pen, SHADOW, -half, 0.25, half + 0.5, 0.25, half + 1.4, -0.8, half + 1.4, -3, 0, -3);
  box(pen, STONE, -half, -2.3, 2 * half, 2.3);
  for (let course = 0; course < 5; course++) {
    for (let x = -half + 0.1 + (course % 2) * 0.35; x < half - 0.6; x += 0.72) {
      box(pen, '#aca79c', x, -2.22 + course * 0.45, 0.6, 0.35, 0.1);
    }
  }
  box(pen, TIMBER, YARD.door.x - 0.5, -1.6, 1, 1.6, 0.12);
  oval(pen, '#e8c76a', YARD.door.x + 0.27, -0.75, 0.06);
  shape(
    pen,
    '#59626e',
    -half - 0.45,
    -2.1,
    half + 0.45,
    -2.1,
    half - 0.35,
    -4.7,
    0.35 - half,
    -4.7,
  );
  for (const y of [-2.75, -3.4, -4.05]) line(pen, '#4b535e', 0.07, 0.2 - half, y, half - 0.2, y);
  line(pen, '#3e454f', 0.18, -half - 0.45, -2.1, half + 0.45, -2.1);
  line(pen, '#7b8592', 0.26, 0.35 - half, -4.7, half - 0.35, -4.7);

  const { x } = HEARTH;
  shape(
    pen,
    '#8d5a44',
    x - 1.1,
    0.1,
    x + 1.1,
    0.1,
    x + 1.1,
    -1.7,
    x + 0.5,
    -2.7,
    x + 0.45,
    -5.3,
    x - 0.45,
    -5.3,
    x - 0.5,
    -2.7,
    x - 1.1,
    -1.7,
  );
  box(pen, '#6c4333', x - 0.58, -5.45, 1.16, 0.3);
  box(pen, '#231d1b', x - 0.75, -1.45, 1.5, 1.25, 0.4);
  box(pen, '#6c4333', x - 1.2, -0.3, 2.4, 0.42, 0.08);

  const pile = YARD.woodpile;
  oval(pen, SHADOW, pile.x + 1.5, pile.z - 0.2, 1.1, 0.3);
  for (let row = 0; row < 3; row++) {
    for (let log = 0; log < 4 - row; log++) {
      paintLog(pen, pile.x + 0.8 + (log + row / 2) * 0.42, pile.z - 0.45 - row * 0.36);
    }
  }

  const rack = { x: YARD.rack.x + 0.8, y: YARD.rack.z - 0.3 };
  oval(pen, SHADOW, rack.x + 1.1, rack.y, 1.3, 0.25);
  for (const post of [0, 2])
    line(pen, TIMBER, 0.16, rack.x + post, rack.y, rack.x + post, rack.y - 1.8);
  for (const bar of [0.4, 1.4])
    line(pen, TIMBER, 0.14, rack.x, rack.y - bar, rack.x + 2, rack.y - bar);
}

/** With its origin on the ground beneath it. */
export function paintAnvil(pen: Pen): void {
  oval(pen, SHADOW, 0.15, 0, 0.7, 0.22);
  box(pen, '#7a5637', -0.36, -0.4, 0.72, 0.44, 0.1);
  shape(
    pen,
    IRON,
    -0.3,
    -0.4,
    0.3,
    -0.4,
    0.16,
    -0.62,
    0.75,
    -0.85,
    -0.5,
    -0.85,
    -0.5,
    -0.68,
    -0.16,
    -0.6,
  );
  line(pen, '#8b93a1', 0.07, -0.48, -0.85, 0.7, -0.85);
}

/** With its origin on the ground beneath it. */
export function paintOutcrop(pen: Pen): void {
  oval(pen, SHADOW, 0.3, 0.3, 2, 0.6);
  shape(pen, '#76706b', -1.6, 0.4, -1.3, -0.9, -0.3, -1.7, 0.9, -1.4, 1.7, -0.3, 1.6, 0.4);
  shape(pen, '#948d86', -1.3, -0.9, -0.3, -1.7, 0.9, -1.4, 0.1, -0.9);
  line(pen, '#c8733a', 0.16, -1.2, -0.2, -0.7, -0.6, -0.2, -0.35);
  line(pen, '#c8733a', 0.14, 0.4, 0, 0.8, -0.5, 1.2, -0.4);
  oval(pen, '#f0b06a', -0.7, -0.6, 0.1);
  oval(pen, '#857e78', 1.8, 0.5, 0.4, 0.28);
}

/** What changes: the fire, its smoke, and the swords on the rack and in the scrap heap. */
export function paintStock(pen: Pen, smithy: Smithy, time: number): void {
  for (let sword = 0; sword < smithy.swords; sword++) {
    paintSword(pen, YARD.rack.x + 1.17 + sword * 0.42, YARD.rack.z - 1.95, Math.PI);
  }
  for (let sword = 0; sword < Math.min(3, smithy.scrap); sword++) {
    paintSword(pen, YARD.scrap.x + 0.7, YARD.scrap.z - sword * 0.2, 1.3 + sword * 0.3, '#a2653d');
  }
  if (!smithy.isLit(time)) return;
  const { x } = HEARTH;
  box(pen, '#b53a1c', x - 0.7, -1.3, 1.4, 1, 0.35);
  for (let flame = -1; flame <= 1; flame++) {
    const [middle, height] = [x + flame * 0.38, 0.75 + 0.2 * Math.sin(time * 11 + flame * 2.2)];
    shape(pen, '#ff9a2e', middle - 0.3, -0.3, middle + 0.3, -0.3, middle, -0.35 - height);
    shape(pen, '#ffe97a', middle - 0.15, -0.3, middle + 0.15, -0.3, middle, -0.3 - height / 2);
  }
  for (let puff = 0; puff < 5; puff++) {
    const age = (time * 0.35 + puff / 5) % 1;
    oval(
      pen,
      `rgb(70 66 66 / ${0.55 * (1 - age)})`,
      x + age * age * 1.8,
      -5.6 - age * 3,
      0.25 + age * 0.6,
    );
  }
}

import {
  FIELD,
  HAMLET,
  HOUSES,
  ORCHARD,
  POND,
  SMITHY,
  SQUARE_RADIUS,
  type Plot,
} from '../world/plan.ts';
import type { Random } from '../world/seeded-random.ts';
import { box, line, oval, type Pen } from './pen.ts';

const GRASS = '#76a857';
const FLOWERS = ['#fff7e0', '#ffd95e', '#f5a3c0', '#c9b8ff'];

/** Paints what lies flat in a tile of the map. A wild tile has only grass and the roads. */
export function paintGround(pen: Pen, random: Random, settled: boolean): void {
  paintGrass(pen, random);
  if (settled) {
    fill(pen, 'rgb(190 215 110 / 0.3)', ORCHARD, 0, 3);
    fill(pen, 'rgb(170 150 115 / 0.7)', { ...SMITHY, width: 11 }, 1, 3);
    for (const house of HOUSES) fill(pen, 'rgb(196 176 120 / 0.45)', house, 1.2, 2);
  }
  paintRoads(pen, random);
  if (!settled) return;
  paintSquare(pen, random);
  paintField(pen, random);
  paintPond(pen, random);
}

function fill(pen: Pen, colour: string, plot: Plot, margin: number, rounding: number): void {
  const width = plot.width + 2 * margin;
  const depth = plot.depth + 2 * margin;
  box(pen, colour, plot.x - width / 2, plot.z - depth / 2, width, depth, rounding);
}

function scatter(random: Random, plot: Plot, count: number, paint: (x: number, z: number) => void) {
  for (let made = 0; made < count; made++) {
    paint(plot.x + (random() - 0.5) * plot.width, plot.z + (random() - 0.5) * plot.depth);
  }
}

function paintGrass(pen: Pen, random: Random): void {
  fill(pen, GRASS, HAMLET, 1, 0);
  scatter(random, HAMLET, 170, (x, z) => {
    const colour = random() < 0.5 ? 'rgb(190 220 110 / 0.07)' : 'rgb(30 100 70 / 0.06)';
    oval(pen, colour, x, z, 2 + random() * 4, 1.2 + random() * 2);
  });
  scatter(random, HAMLET, 520, (x, z) => {
    line(pen, 'rgb(50 110 55 / 0.4)', 0.07, x - 0.15, z - 0.28, x, z, x + 0.12, z - 0.34);
  });
  scatter(random, HAMLET, 46, (x, z) => {
    const colour = FLOWERS[Math.floor(random() * FLOWERS.length)];
    scatter(random, { x, z, width: 2, depth: 1.2 }, 5, (u, v) => oval(pen, colour, u, v, 0.1));
  });
}

function paintRoads(pen: Pen, random: Random): void {
  const { width, depth } = HAMLET;
  const across: number[] = [];
  const down: number[] = [];
  for (let along = -0.52; along <= 0.52; along += 0.01) {
    // The bend is flat at the tile's edge, where the neighbour's road is its mirror image.
    const bend = Math.sin(along * 2 * Math.PI) * Math.cos(along * Math.PI);
    across.push(along * width, -bend);
    down.push(bend * 0.9, along * depth);
  }
  for (const road of [across, down]) line(pen, '#a9a468', 3.5, ...road);
  for (const road of [across, down]) line(pen, '#d3bb88', 2.8, ...road);
  for (const road of [across, down]) {
    for (let at = 0; at < road.length; at += 2) {
      scatter(random, { x: road[at], z: road[at + 1], width: 2.2, depth: 2.2 }, 1, (x, z) => {
        oval(pen, 'rgb(140 110 70 / 0.3)', x, z, 0.08 + random() * 0.12, 0.08);
      });
    }
  }
}

function paintSquare(pen: Pen, random: Random): void {
  oval(pen, '#a9a468', 0, 0, SQUARE_RADIUS + 0.4);
  oval(pen, '#b9aa8c', 0, 0, SQUARE_RADIUS);
  for (let radius = 1.4; radius < SQUARE_RADIUS - 0.2; radius += 0.7) {
    const stones = Math.round(radius * 7);
    for (let stone = 0; stone < stones; stone++) {
      pen.save();
      pen.rotate((stone / stones) * 2 * Math.PI + radius);
      box(pen, `hsl(40 24% ${72 + random() * 8}%)`, radius - 0.3, -0.39, 0.6, 0.78, 0.18);
      pen.restore();
    }
  }
}

function paintField(pen: Pen, random: Random): void {
  fill(pen, '#7f8a48', FIELD, 0.7, 1);
  fill(pen, '#94703f', FIELD, 0.4, 0.8);
  const left = FIELD.x - FIELD.width / 2;
  for (let z = FIELD.z - FIELD.depth / 2 + 0.7; z < FIELD.z + FIELD.depth / 2; z += 1.15) {
    line(pen, '#7b5a33', 0.35, left + 0.2, z + 0.2, left + FIELD.width - 0.2, z + 0.2);
    for (let x = left + 0.3; x < left + FIELD.width - 0.2; x += 0.22) {
      const colour = `hsl(${44 + random() * 6} 72% ${56 + random() * 14}%)`;
      line(pen, colour, 0.13, x, z + 0.2, x + random() * 0.2 - 0.1, z - 0.35 - random() * 0.25);
    }
  }
}

function paintPond(pen: Pen, random: Random): void {
  fill(pen, '#cfc28c', POND, 0.6, 4);
  fill(pen, '#7cc3cf', POND, 0, 3.5);
  fill(pen, '#5eadc6', POND, -0.7, 3);
  fill(pen, '#519fbf', POND, -1.7, 2);
  const open = { ...POND, width: POND.width - 3, depth: POND.depth - 2.5 };
  scatter(random, open, 9, (x, z) => line(pen, 'rgb(255 255 255 / 0.4)', 0.08, x, z, x + 0.8, z));
  scatter(random, open, 5, (x, z) => {
    oval(pen, '#5c9e55', x, z, 0.42, 0.3);
    oval(pen, '#ffe1ee', x + 0.1, z - 0.05, 0.12);
  });
}

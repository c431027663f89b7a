import type { Plot } from '../world/plan.ts';
import { box, line, oval, shape, SHADOW, type Pen } from './pen.ts';

// Each is painted with its origin on the ground, in the middle of its front.

const ROOFS = [12, 24, 205, 4, 38].map((hue) => ({ hue, saturation: hue > 100 ? 22 : 50 }));
const TIMBER = '#6b4a32';
const WALL_HEIGHT = 2.3;

export function paintHouse(pen: Pen, { width, depth }: Plot, style: number): void {
  const half = width / 2;
  const { hue, saturation } = ROOFS[style % ROOFS.length];
  const roof = (lightness: number): string => `hsl(${hue} ${saturation}% ${lightness}%)`;
  const eaves = 0.2 - WALL_HEIGHT;
  const ridge = eaves - depth + 0.5;

  shape(
    pen,
    SHADOW,
    -half,
    0.25,
    half + 0.5,
    0.25,
    half + 1.4,
    -0.8,
    half + 1.4,
    -depth,
    0,
    -depth,
  );
  box(pen, '#f3e6c8', -half, -WALL_HEIGHT, width, WALL_HEIGHT);
  box(pen, '#a59c8c', -half, -0.35, width, 0.35);
  for (const x of [-half, half - 0.2]) box(pen, TIMBER, x, -WALL_HEIGHT, 0.2, WALL_HEIGHT);
  box(pen, TIMBER, -0.5, -1.6, 1, 1.6, 0.12);
  oval(pen, '#e8c76a', 0.27, -0.75, 0.06);
  paintWindows(pen, width, '#8fbdd0');
  box(pen, 'rgb(60 30 10 / 0.22)', -half, eaves, width, 0.3);

  const [wide, narrow] = [half + 0.45, half - 0.35];
  shape(pen, roof(48), -wide, eaves, wide, eaves, narrow, ridge, -narrow, ridge);
  for (let course = 1; course < 6; course++) {
    const y = eaves + ((ridge - eaves) * course) / 6;
    const reach = wide + ((narrow - wide) * course) / 6 - 0.06;
    line(pen, roof(41), 0.07, -reach, y, reach, y);
    for (let x = -reach + 0.3 + (course % 2) * 0.3; x < reach; x += 0.7) {
      line(pen, roof(43), 0.05, x, y, x, y + 0.42);
    }
  }
  line(pen, roof(35), 0.18, -wide, eaves, wide, eaves);
  line(pen, roof(60), 0.26, -narrow, ridge, narrow, ridge);
  box(pen, '#978d82', half - 1.6, ridge - 0.7, 0.65, 1.4);
  box(pen, '#6f675f', half - 1.68, ridge - 0.8, 0.81, 0.22);
}

/** Where a house's smoke comes out. */
export function chimneyOf({ width, depth }: Plot): { x: number; y: number } {
  return { x: width / 2 - 1.28, y: -WALL_HEIGHT - depth - 0.2 };
}

export function paintWindows(pen: Pen, width: number, glass: string): void {
  for (const x of [-width * 0.29, width * 0.29]) {
    box(pen, TIMBER, x - 0.48, -1.68, 0.96, 0.96);
    box(pen, glass, x - 0.38, -1.58, 0.76, 0.76);
    line(pen, TIMBER, 0.06, x, -1.6, x, -0.8);
    line(pen, TIMBER, 0.06, x - 0.4, -1.2, x + 0.4, -1.2);
  }
}

export function paintWell(pen: Pen): void {
  oval(pen, SHADOW, 0.35, 0.2, 1.4, 0.8);
  oval(pen, '#8a857d', 0, 0.1, 1.1, 0.75);
  oval(pen, '#bdb7ab', 0, -0.4, 1.1, 0.7);
  oval(pen, '#3c7896', 0, -0.4, 0.78, 0.45);
  for (const x of [-0.95, 0.95]) line(pen, TIMBER, 0.16, x, -0.3, x, -2);
  line(pen, '#e0d2ac', 0.05, 0, -2, 0, -1.3);
  shape(pen, '#a9523a', -1.35, -1.8, 1.35, -1.8, 1, -2.7, -1, -2.7);
  line(pen, '#c97a5c', 0.16, -1, -2.7, 1, -2.7);
}

export function paintLamp(pen: Pen): void {
  oval(pen, SHADOW, 0.15, 0, 0.4, 0.16);
  line(pen, '#3f3833', 0.14, 0, 0, 0, -2.2);
  box(pen, '#ffe9a8', -0.2, -2.65, 0.4, 0.48, 0.08);
  shape(pen, '#3f3833', -0.34, -2.6, 0.34, -2.6, 0, -2.95);
}

export function paintDen(pen: Pen): void {
  oval(pen, SHADOW, 0.4, 0, 3, 0.9);
  shape(pen, '#7d8083', -2.6, 0, -2.1, -1.7, -0.7, -2.7, 1.2, -2.5, 2.3, -1.3, 2.7, 0);
  shape(pen, '#9a9d9e', -2.1, -1.7, -0.7, -2.7, 1.2, -2.5, 0.3, -1.9, -1.2, -1.6);
  shape(pen, '#26272d', -1, 0, -0.8, -1.1, 0, -1.5, 0.85, -1.05, 1.05, 0);
  oval(pen, '#8d9092', 2.5, 0.1, 0.6, 0.4);
}

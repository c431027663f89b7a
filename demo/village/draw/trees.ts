import { line, oval, shape, SHADOW, type Pen } from './pen.ts';

const BARK = '#6a4a30';

/** A tree with a round crown of this hue. */
export function paintLeafyTree(pen: Pen, hue: number, lightness: number): void {
  const leaves = (lighter: number): string => `hsl(${hue - lighter} 42% ${lightness + lighter}%)`;
  oval(pen, SHADOW, 0.5, 0, 1.7, 0.7);
  line(pen, BARK, 0.42, 0, -0.1, 0, -1.6);
  oval(pen, leaves(0), -0.85, -2, 1, 0.9);
  oval(pen, leaves(0), 0.85, -2, 1, 0.9);
  oval(pen, leaves(0), 0, -2.6, 1.45, 1.3);
  oval(pen, leaves(6), -0.7, -2.35, 0.9, 0.75);
  oval(pen, leaves(6), 0.15, -2.9, 1.05, 0.9);
  oval(pen, leaves(13), -0.35, -3.15, 0.6, 0.45);
}

export function paintPine(pen: Pen): void {
  oval(pen, SHADOW, 0.5, 0, 1.5, 0.6);
  line(pen, BARK, 0.36, 0, -0.1, 0, -1);
  for (let tier = 0; tier < 3; tier++) {
    const reach = 1.5 - tier * 0.35;
    const base = -0.7 - tier * 1.05;
    shape(pen, `hsl(152 38% ${25 + tier * 2}%)`, -reach, base, reach, base, 0, base - 2);
    shape(pen, `hsl(142 36% ${32 + tier * 3}%)`, -reach, base, -0.1, base, 0, base - 2);
  }
}

const BOUGHS = [-1, -2, 0.6, -3, 1.1, -1.9, -0.5, -3.1, 0.1, -2.2, -1.2, -2.7];

export function paintApples(pen: Pen, count: number): void {
  for (let at = 0; at < Math.min(2 * Math.floor(count), BOUGHS.length); at += 2) {
    paintApple(pen, BOUGHS[at], BOUGHS[at + 1]);
  }
}

export function paintApple(pen: Pen, x: number, y: number): void {
  oval(pen, '#df3f36', x, y, 0.2);
  oval(pen, '#ffb3a0', x - 0.06, y - 0.07, 0.06);
}

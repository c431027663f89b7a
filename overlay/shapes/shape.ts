import type { Point, Rect } from './rect.ts';

export interface Ink {
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke; 1 unless given. */
  readonly weight?: number;
  readonly dash?: readonly number[];
  readonly opacity?: number;
  /** A dark edge to the stroke, which keeps a pale line readable over a pale game. */
  readonly edged?: boolean;
}

export type Font = 'mono' | 'italic' | 'tiny' | 'plain' | 'bold';

/** One line of text, centred on `y`. The painter never lets it grow wider than `width`. */
export interface TextShape extends Ink, Point {
  readonly is: 'text';
  readonly text: string;
  readonly font: Font;
  readonly align: 'left' | 'center' | 'right';
  readonly width: number;
}

/** Plain data in screen pixels, which a painter paints in order and a test can read. */
export type Shape =
  | TextShape
  | (Ink & { readonly is: 'path'; readonly points: readonly Point[]; readonly closed?: boolean })
  | (Ink & Point & { readonly is: 'circle'; readonly radius: number })
  | (Ink & Rect & { readonly is: 'box'; readonly radius: number })
  | (Ink & { readonly is: 'dots'; readonly points: readonly Point[]; readonly size: number });

export function path(points: readonly Point[], ink: Ink, closed = false): Shape {
  return { is: 'path', points, closed, ...ink };
}

export function circle({ x, y }: Point, radius: number, ink: Ink): Shape {
  return { is: 'circle', x, y, radius, ...ink };
}

export function box({ x, y, width, height }: Rect, radius: number, ink: Ink): Shape {
  return { is: 'box', x, y, width, height, radius, ...ink };
}

export function diamond({ x, y }: Point, radius: number, ink: Ink): Shape {
  const corners = [
    { x, y: y - radius },
    { x: x + radius, y },
    { x, y: y + radius },
    { x: x - radius, y },
  ];
  return path(corners, ink, true);
}

/** The two barbs of an arrow that comes from one point and ends at another. */
export function arrowhead(from: Point, tip: Point, length: number, ink: Ink): Shape {
  const heading = Math.atan2(tip.y - from.y, tip.x - from.x);
  const barb = (turn: number): Point => ({
    x: tip.x - Math.cos(heading + turn) * length,
    y: tip.y - Math.sin(heading + turn) * length,
  });
  return path([barb(0.45), tip, barb(-0.45)], { ...ink, dash: undefined });
}

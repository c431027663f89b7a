import { PALETTE } from '../shapes/palette.ts';
import { grow, overlaps, type Point, type Rect } from '../shapes/rect.ts';
import type { Shape } from '../shapes/shape.ts';

/** A little about an agent that has no card. It gives way to everything else. */
export interface Badge {
  readonly at: Point;
  readonly rect: Rect;
  shapes(): Shape[];
}

/** Shapes for the badges that have room and, if wanted, a dot for each other one and each bare point. */
export function badgeShapes(
  badges: readonly Badge[],
  bare: readonly Point[],
  taken: readonly Rect[],
  withDots: boolean,
): Shape[] {
  const obstacles = [...taken];
  const points = [...bare];
  const shapes: Shape[] = [];
  for (const badge of badges) {
    if (obstacles.some((obstacle) => overlaps(badge.rect, obstacle))) {
      points.push(badge.at);
    } else {
      obstacles.push(grow(badge.rect, 2));
      shapes.push(...badge.shapes());
    }
  }
  if (!withDots || points.length === 0) return shapes;
  return [
    { is: 'dots', points, size: 4, fill: PALETTE.shadow },
    { is: 'dots', points, size: 2, fill: PALETTE.bright },
    ...shapes,
  ];
}

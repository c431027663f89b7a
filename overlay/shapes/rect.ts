/** A place on the screen, in pixels. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

/** Rectangles that only touch do not overlap. */
export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** False for a point with a NaN in it. */
export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

export function grow({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function around({ x, y }: Point, radius: number): Rect {
  return grow({ x, y, width: 0, height: 0 }, radius);
}

export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  const height = Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y);
  return { x, y, width, height };
}

export function centreOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** The point of a rectangle that is nearest to a point. */
export function nearestIn(rect: Rect, { x, y }: Point): Point {
  return { x: clamp(x, rect.x, rect.x + rect.width), y: clamp(y, rect.y, rect.y + rect.height) };
}

/** Moves a rectangle by as little as brings it inside another. */
export function moveInside(rect: Rect, bounds: Rect): Rect {
  const { width, height } = rect;
  const room = { ...bounds, width: bounds.width - width, height: bounds.height - height };
  return { ...nearestIn(room, rect), width, height };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The part of a segment that is inside a rectangle. An end that was inside is returned as it is. */
export function clipSegment(from: Point, to: Point, rect: Rect): [Point, Point] | undefined {
  let enter = 0;
  let leave = 1;
  for (const [start, change, size] of [
    [from.x - rect.x, to.x - from.x, rect.width],
    [from.y - rect.y, to.y - from.y, rect.height],
  ]) {
    if (change === 0) {
      if (start < 0 || start > size) return undefined;
      continue;
    }
    const near = -start / change;
    const far = (size - start) / change;
    enter = Math.max(enter, Math.min(near, far));
    leave = Math.min(leave, Math.max(near, far));
  }
  if (!(enter <= leave)) return undefined;
  // Rounding can leave the cut of a very long segment far from the edge.
  const cut = (share: number): Point => nearestIn(rect, between(from, to, share));
  return [enter === 0 ? from : cut(enter), leave === 1 && contains(rect, to) ? to : cut(leave)];
}

import type { Vector3 } from '../../runtime/values/vector.ts';
import type { Stage } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { centreOf, clipSegment, contains, grow, nearestIn, type Point } from '../shapes/rect.ts';
import { path, type Shape } from '../shapes/shape.ts';

const INSET = 3;
const LENGTH = 14;
const SPREAD = 0.5;

/** An arrowhead at the edge of the screen, and where its tip is. */
export interface EdgeMarker {
  readonly tip: Point;
  readonly shape: Shape;
}

/** For a point off the screen, along the way to it from the centre. */
export function markerTowards(stage: Stage, to: Vector3, colour: string): EdgeMarker | undefined {
  const exit = stage.lens.exitTowards(to);
  return exit && markerAlong(stage, [centreOf(stage.bounds), exit], colour);
}

/** For a line that ends at the edge. The marker stays whole, and out from under the legend. */
export function markerAlong(
  stage: Stage,
  [from, exit]: [Point, Point],
  colour: string,
): EdgeMarker {
  let tip = nearestIn(grow(stage.bounds, -INSET), exit);
  for (const rect of stage.reserved) {
    const covered = grow(rect, LENGTH);
    if (contains(covered, tip)) tip = clipSegment(from, tip, grow(rect, INSET))?.[0] ?? tip;
  }
  const heading = Math.atan2(exit.y - from.y, exit.x - from.x);
  const back = (turn: number, length: number): Point => ({
    x: tip.x - Math.cos(heading + turn) * length,
    y: tip.y - Math.sin(heading + turn) * length,
  });
  const corners = [tip, back(SPREAD, LENGTH), back(0, LENGTH * 0.7), back(-SPREAD, LENGTH)];
  return { tip, shape: path(corners, { fill: colour, stroke: PALETTE.shadow }, true) };
}

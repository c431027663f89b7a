import type { Vector3 } from '../../runtime/values/vector.ts';
import { between, centreOf, clipSegment, distance, type Point, type Rect } from '../shapes/rect.ts';

/** Writes where a point of the world is on the screen. False if it is behind the camera. */
export type ToScreen = (point: Vector3, out: Point) => boolean | void;

const HALVINGS = 20;

/** Takes points, lines and areas of the world to the screen, and cuts off what cannot be seen. */
export class Lens {
  readonly #toScreen: ToScreen;
  readonly #bounds: Rect;

  constructor(toScreen: ToScreen, bounds: Rect) {
    this.#toScreen = toScreen;
    this.#bounds = bounds;
  }

  /** False if the point is behind the camera, or is no place at all. */
  project(point: Vector3, out: Point): boolean {
    return (
      Number.isFinite(point.x + point.y + point.z) &&
      this.#toScreen(point, out) !== false &&
      Number.isFinite(out.x + out.y)
    );
  }

  point(point: Vector3): Point | undefined {
    const out = { x: NaN, y: NaN };
    return this.project(point, out) ? out : undefined;
  }

  /** Where the way from the screen's centre to a point leaves the screen. */
  exitTowards(point: Vector3): Point | undefined {
    if (!Number.isFinite(point.x + point.y + point.z)) return undefined;
    const { width, height } = this.#bounds;
    const centre = centreOf(this.#bounds);
    const out = { x: NaN, y: NaN };
    // Perspective mirrors what is behind the camera through the centre.
    const side = this.project(point, out) ? 1 : -1;
    const gap = distance(centre, out);
    // Straight behind, or behind with no more known, is shown as below.
    if (!(gap >= 1 && gap < Infinity)) return { x: centre.x, y: centre.y + height / 2 };
    const beyond = between(centre, out, (side * (width + height)) / gap);
    return clipSegment(centre, beyond, this.#bounds)?.[1];
  }

  /** The part of a line that is on the screen. */
  segment(from: Vector3, to: Vector3): [Point, Point] | undefined {
    const ends = this.#inFront(from, to);
    return ends && clipSegment(ends[0], ends[1], this.#bounds);
  }

  /** The unbroken runs of a polyline that are on the screen. */
  runs(points: readonly Vector3[]): Point[][] {
    const runs: Point[][] = [];
    for (let index = 1; index < points.length; index++) {
      const ends = this.segment(points[index - 1], points[index]);
      if (!ends) continue;
      const last = runs.at(-1)?.at(-1);
      if (last?.x === ends[0].x && last.y === ends[0].y) runs.at(-1)!.push(ends[1]);
      else runs.push(ends);
    }
    return runs;
  }

  /** The part of a polygon that is in front of the camera. */
  area(corners: readonly Vector3[]): Point[] {
    return corners.flatMap(
      (corner, index) => this.#inFront(corner, corners[(index + 1) % corners.length]) ?? [],
    );
  }

  #inFront(from: Vector3, to: Vector3): [Point, Point] | undefined {
    const start = this.point(from);
    const end = this.point(to);
    if (start) return [start, end ?? this.#lastInFront(from, to) ?? start];
    return end && [this.#lastInFront(to, from) ?? end, end];
  }

  /** A projection only says yes or no, so the camera's plane is found by halving. */
  #lastInFront(front: Vector3, behind: Vector3): Point | undefined {
    let last: Point | undefined;
    for (let round = 0; round < HALVINGS; round++) {
      const middle = {
        x: (front.x + behind.x) / 2,
        y: (front.y + behind.y) / 2,
        z: (front.z + behind.z) / 2,
      };
      const seen = this.point(middle);
      if (seen) front = middle;
      else behind = middle;
      last = seen ?? last;
    }
    return last;
  }
}

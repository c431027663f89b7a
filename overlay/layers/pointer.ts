import type { Vector3 } from '../../runtime/values/vector.ts';
import type { Stage } from '../frame/stage.ts';
import { between, contains, distance, grow, type Point } from '../shapes/rect.ts';
import { arrowhead, path, type Ink, type Shape } from '../shapes/shape.ts';
import { markerAlong, markerTowards, type EdgeMarker } from './edge-marker.ts';

/** A line from an agent to a marked point of the world. */
export interface Pointer {
  readonly from: Vector3 | undefined;
  readonly to: Vector3;
  readonly ink: Ink & { readonly stroke: string };
  readonly label: string | undefined;
  readonly arrow?: boolean;
  /** The line stops this far short of the point, at the edge of its mark. */
  readonly radius: number;
  mark(at: Point, radius: number, ink: Ink): Shape;
}

/** The line starts outside the agent's own ring. */
const START = 12;

/** Draws a pointer. If its point is off the screen, a marker at the edge says which way it lies. */
export function drawPointer(stage: Stage, shapes: Shape[], pointer: Pointer): void {
  const { from, to, ink, label, radius } = pointer;
  const projected = stage.lens.point(to);
  const at = projected && contains(stage.bounds, projected) ? projected : undefined;
  const ends = from && stage.lens.segment(from, to);
  const marker = at ? undefined : markerOf(stage, pointer, ends);
  const end = at ?? marker?.tip;
  if (!end) return;

  const length = ends ? distance(ends[0], end) : 0;
  if (ends && length > START + radius) {
    const start = between(ends[0], end, START / length);
    const tip = between(ends[0], end, 1 - (at ? radius : 3) / length);
    shapes.push(path([start, tip], ink));
    if (pointer.arrow && at) shapes.push(arrowhead(start, tip, 8, ink));
    if (label) stage.keepClear.push(between(start, tip, 0.5));
  }
  shapes.push(marker?.shape ?? pointer.mark(end, radius, { ...ink, dash: undefined }));

  if (!label) return;
  stage.labels.push({ text: label, at: end, colour: ink.stroke });
  stage.keepClear.push(end);
}

function markerOf(stage: Stage, pointer: Pointer, ends?: [Point, Point]): EdgeMarker | undefined {
  const { to, ink, label } = pointer;
  // A line straight through the camera is a dot, and never reaches the edge.
  const leaves = ends && !contains(grow(stage.bounds, -1), ends[1]);
  if (leaves) return markerAlong(stage, ends, ink.stroke);
  // With neither a line nor a label, a marker would say nothing.
  return ends || label ? markerTowards(stage, to, ink.stroke) : undefined;
}

import type { Vector3 } from '../../runtime/values/vector.ts';
import type { Stage } from '../frame/stage.ts';
import { between, contains, distance, type Point } from '../shapes/rect.ts';
import { arrowhead, path, type Ink, type Shape } from '../shapes/shape.ts';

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

/** Draws a pointer. If its point is off the screen, an arrow at the edge says which way it lies. */
export function drawPointer(stage: Stage, shapes: Shape[], pointer: Pointer): void {
  const { from, to, ink, label, radius } = pointer;
  const projected = stage.lens.point(to);
  const at = projected && contains(stage.bounds, projected) ? projected : undefined;
  const ends = from && stage.lens.segment(from, to);

  if (ends && distance(...ends) > START + radius) {
    const length = distance(...ends);
    const start = between(...ends, START / length);
    const tip = between(...ends, 1 - (at ? radius : 3) / length);
    shapes.push(path([start, tip], ink));
    if (pointer.arrow || !at) shapes.push(arrowhead(start, tip, 8, ink));
    if (label) stage.keepClear.push(between(start, tip, 0.5));
  }
  if (at) shapes.push(pointer.mark(at, radius, { ...ink, dash: undefined }));

  const labelAt = at ?? ends?.[1];
  if (!label || !labelAt) return;
  stage.labels.push({ text: label, at: labelAt, colour: ink.stroke });
  if (at) stage.keepClear.push(at);
}

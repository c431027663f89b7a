import type { Trail } from '../../runtime/protocol/scene.ts';
import { vector3, type Vector3 } from '../../runtime/values/vector.ts';
import { positionOf } from '../frame/cast.ts';
import type { Stage } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { contains, type Point } from '../shapes/rect.ts';
import { circle, path, type Shape } from '../shapes/shape.ts';

/** In a larger crowd each body is a square, which is much cheaper to paint. */
const MAX_FIGURES = 400;

/** A trail fades in this many steps. */
const SHADES = 4;

/** Stands in for the agents where the game does not draw them: in the past, and on a map. */
export function drawBodies(stage: Stage, look: 'ghost' | 'solid'): void {
  const { cast, scene, marks } = stage;
  const colour = look === 'ghost' ? PALETTE.past : PALETTE.text;
  for (const trail of scene.past?.trails ?? []) drawTrail(stage, trail, colour);

  if (cast.inView.length > MAX_FIGURES) {
    marks.push({ is: 'dots', points: cast.inView, size: 4, fill: colour });
  } else if (look === 'ghost') {
    marks.push(...cast.inView.map(ghost));
  } else {
    marks.push(...cast.inView.map((at) => circle(at, 4.5, { fill: colour })));
  }
  drawTracked(stage, look, colour);
}

/** On a map they are hollow, so that the player is not taken for an agent. */
function drawTracked(stage: Stage, look: 'ghost' | 'solid', colour: string): void {
  const { scene, lens, bounds, marks, labels } = stage;
  for (const { entity, name, position } of scene.tracked ?? []) {
    const at = position && lens.point(position);
    if (!at || !contains(bounds, at)) continue;
    marks.push(look === 'ghost' ? ghost(at) : circle(at, 4.5, { stroke: colour, weight: 2 }));
    labels.push({ text: name ?? `#${entity}`, at, colour, snug: true });
  }
}

function drawTrail({ scene, lens, featured, ground }: Stage, trail: Trail, colour: string): void {
  const { serial, places } = trail;
  const points: Vector3[] = [];
  for (let at = 0; at < places.length; at += 3)
    points.push(vector3(...places.subarray(at, at + 3)));
  const end = positionOf(scene, serial);
  if (end) points.push(end);

  const inFocus = featured.some((one) => one.inFocus && one.agent.serial === serial);
  const startOf = (shade: number): number => Math.round(((points.length - 1) * shade) / SHADES);
  for (let shade = 0; shade < SHADES; shade++) {
    const opacity = ((shade + 1) / SHADES) * (inFocus ? 1 : 0.6);
    const ink = { stroke: colour, weight: inFocus ? 3 : 1.5, opacity };
    const stretch = points.slice(startOf(shade), startOf(shade + 1) + 1);
    for (const run of lens.runs(stretch)) ground.push(path(run, ink));
  }
}

/** A dome with a ragged hem, in pixels from its centre. */
const SHEET: readonly Point[] = [
  ...Array.from({ length: 9 }, (_, step) => ({
    x: -6 * Math.cos((step * Math.PI) / 8),
    y: -2 - 6 * Math.sin((step * Math.PI) / 8),
  })),
  ...[6, 3, 0, -3, -6].map((x, index) => ({ x, y: index % 2 === 0 ? 7 : 4 })),
];

function ghost({ x, y }: Point): Shape {
  const outline = SHEET.map((point) => ({ x: x + point.x, y: y + point.y }));
  return path(outline, { fill: PALETTE.ghost, stroke: PALETTE.past, edged: true }, true);
}

import { PALETTE } from '../../overlay/shapes/palette.ts';
import type { Rect } from '../../overlay/shapes/rect.ts';
import { box, path, type Shape } from '../../overlay/shapes/shape.ts';
import { text } from '../../overlay/shapes/text.ts';
import type { MapCamera } from '../model/map-camera.ts';

const CELL_PIXELS = 50;

/** Lines at round coordinates, with the axes a little stronger. */
export function gridShapes(camera: MapCamera): Shape[] {
  const { width, height } = camera;
  const step = camera.roundLength(CELL_PIXELS);
  const cell = step * camera.zoom;
  const origin = { x: 0, y: 0 };
  camera.toScreen({ x: 0, y: 0, z: 0 }, origin);

  const linesOf = (axis: number, length: number): { at: number; stroke: string }[] => {
    const first = ((axis % cell) + cell) % cell;
    return Array.from({ length: Math.ceil(length / cell) }, (_, index) => {
      const at = first + index * cell;
      const stroke = Math.abs(at - axis) < 1 ? PALETTE.track : PALETTE.wash;
      return { at: Math.round(at) + 0.5, stroke };
    });
  };
  return [
    ...linesOf(origin.x, width).map(({ at: x, stroke }) =>
      path(
        [0, height].map((y) => ({ x, y })),
        { stroke },
      ),
    ),
    ...linesOf(origin.y, height).map(({ at: y, stroke }) =>
      path(
        [0, width].map((x) => ({ x, y })),
        { stroke },
      ),
    ),
  ];
}

/** A bar as long as a cell of the grid, its length in the world, and which way the axes run. */
export function scaleOf(camera: MapCamera): { rect: Rect; shapes: Shape[] } {
  const step = camera.roundLength(CELL_PIXELS);
  const [left, y] = [12, camera.height - 14];
  const right = left + step * camera.zoom;
  const length = `${step.toLocaleString('en-US', { maximumSignificantDigits: 1 })} unit${step === 1 ? '' : 's'}`;
  const axes = `x → ${camera.across} ${camera.flipped ? '↑' : '↓'}`;
  const words = text(`${length} · ${axes}`, { x: right + 8, y }, PALETTE.quiet);
  const rect = { x: left - 6, y: y - 9, width: words.x + words.width - left + 12, height: 18 };
  const bar = [
    { x: left, y: y - 4 },
    { x: left, y: y + 3 },
    { x: right, y: y + 3 },
    { x: right, y: y - 4 },
  ];
  const backing = box(rect, 4, { fill: PALETTE.backing });
  return { rect, shapes: [backing, path(bar, { stroke: PALETTE.quiet, weight: 1.5 }), words] };
}

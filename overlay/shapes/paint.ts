import { LIGHT_COLOURS, PALETTE } from './palette.ts';
import type { Size } from './rect.ts';
import type { Font, Ink, Shape } from './shape.ts';

const MONO = 'ui-monospace, "JetBrains Mono", Menlo, Consolas, "Liberation Mono", monospace';
const SANS = 'Inter, system-ui, sans-serif';

const FONTS: Record<Font, string> = {
  mono: `11px ${MONO}`,
  italic: `italic 11px ${MONO}`,
  tiny: `9px ${MONO}`,
  plain: `12px ${SANS}`,
  bold: `600 12px ${SANS}`,
};

/** Paints shapes in order, under the context's present transform. */
function paint(
  context: CanvasRenderingContext2D,
  shapes: readonly Shape[],
  ground: 'dark' | 'light' = 'dark',
): void {
  const tint = (colour: string): string =>
    (ground === 'light' && LIGHT_COLOURS.get(colour)) || colour;
  let font: Font | undefined;
  // A right-to-left page would otherwise turn our own sentences around.
  context.direction = 'ltr';
  context.textBaseline = 'middle';
  context.lineJoin = 'round';

  for (const shape of shapes) {
    context.globalAlpha = shape.opacity ?? 1;
    if (shape.fill) context.fillStyle = tint(shape.fill);
    if (shape.is === 'text') {
      if (shape.font !== font) context.font = FONTS[shape.font];
      font = shape.font;
      context.textAlign = shape.align;
      context.fillText(shape.text, shape.x, shape.y + 0.5, shape.width);
      continue;
    }

    context.beginPath();
    outline(context, shape);
    if (shape.fill) context.fill();
    if (shape.stroke) stroke(context, tint(shape.stroke), tint(PALETTE.shadow), shape);
  }
  context.globalAlpha = 1;
}

/** Makes a canvas show these shapes alone, at the screen's own resolution. */
export function repaint(
  context: CanvasRenderingContext2D,
  size: Size,
  shapes: readonly Shape[],
  ground?: 'dark' | 'light',
): void {
  const { canvas } = context;
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  context.reset();
  context.scale(width / size.width, height / size.height);
  paint(context, shapes, ground);
}

function stroke(context: CanvasRenderingContext2D, colour: string, edge: string, ink: Ink): void {
  const { weight = 1, dash = [] } = ink;
  context.setLineDash(dash);
  if (ink.edged) {
    context.strokeStyle = edge;
    context.lineWidth = weight + 1.5;
    context.stroke();
  }
  context.strokeStyle = colour;
  context.lineWidth = weight;
  context.stroke();
}

function outline(context: CanvasRenderingContext2D, shape: Exclude<Shape, { is: 'text' }>): void {
  switch (shape.is) {
    case 'path':
      for (const { x, y } of shape.points) context.lineTo(x, y);
      if (shape.closed) context.closePath();
      return;
    case 'circle':
      return context.arc(shape.x, shape.y, shape.radius, 0, 2 * Math.PI);
    case 'box':
      return context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
    case 'dots': {
      const { size } = shape;
      // Thousands of small rectangles fill much faster one by one than as one path.
      for (const { x, y } of shape.points) context.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
}

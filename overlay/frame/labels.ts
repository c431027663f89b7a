import { PALETTE } from '../shapes/palette.ts';
import { centreOf, moveInside, overlaps, type Point, type Rect } from '../shapes/rect.ts';
import { box, type Shape } from '../shapes/shape.ts';
import { shorten, text, widthOf } from '../shapes/text.ts';

/** A few words beside a point. */
export interface Label {
  readonly text: string;
  readonly at: Point;
  readonly colour: string;
  /** It is right beside its point or is left out, as a name must be in a crowd. */
  readonly snug?: boolean;
}

const HEIGHT = 16;
const PADDING = 4;
const REACH = 16;
const SNUG_REACH = 7;
const WIDEST = 260;

/** Shapes for the labels, in order. Each adds its spot to those taken, or is left out. */
export function labelShapes(labels: readonly Label[], bounds: Rect, taken: Rect[]): Shape[] {
  return labels.flatMap(({ text: content, at, colour, snug }) => {
    const reach = snug ? SNUG_REACH : REACH;
    const shown = shorten(content, 'mono', WIDEST);
    const width = widthOf(shown, 'mono') + 2 * PADDING;
    const spot = (snug ? [0] : [0, 1, -1, 2, -2])
      .flatMap((line) => {
        const y = at.y - HEIGHT / 2 + line * (HEIGHT + 1);
        return [at.x + reach, at.x - reach - width].map((x) => ({ x, y, width, height: HEIGHT }));
      })
      .map((rect) => moveInside(rect, bounds))
      .find((rect) => !taken.some((obstacle) => overlaps(rect, obstacle)));
    if (!spot) return [];
    taken.push(spot);
    return [
      box(spot, 4, { fill: PALETTE.backing }),
      text(shown, centreOf(spot), colour, { align: 'center' }),
    ];
  });
}

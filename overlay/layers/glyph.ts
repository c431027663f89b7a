import type { SceneKey } from '../../runtime/protocol/scene.ts';
import { bar, colourFor, pip, shareOf, wordsFor } from '../cards/value-marks.ts';
import type { Point } from '../shapes/rect.ts';
import { arrowhead, box, circle, diamond, path, type Shape } from '../shapes/shape.ts';
import { shorten, text, widthOf } from '../shapes/text.ts';

/** A value in a few pixels. */
export interface Glyph {
  readonly width: number;
  shapes(centre: Point): Shape[];
}

const WIDEST_WORD = 34;

export function glyphOf(entry: SceneKey): Glyph {
  const { key, value } = entry;
  const colour = colourFor(entry);
  const stroke = { stroke: colour };
  const across = ({ x, y }: Point, reach: number): [Point, Point] => [
    { x: x - reach, y },
    { x: x + reach, y },
  ];
  const small = (shapes: Glyph['shapes']): Glyph => ({ width: 6, shapes });
  const word = (shown = shorten(wordsFor(entry), 'tiny', WIDEST_WORD)): Glyph => {
    return {
      width: widthOf(shown, 'tiny'),
      shapes: (at) => [text(shown, at, colour, { font: 'tiny', align: 'center' })],
    };
  };

  if (value === undefined) return small((at) => [path(across(at, 2), { ...stroke, opacity: 0.7 })]);
  switch (key.type) {
    case 'bool':
      return small((at) => [pip(at, 3, value === true, colour)]);
    case 'int':
      return word();
    case 'float': {
      const share = shareOf(entry);
      if (share === undefined) return word();
      return {
        width: 12,
        shapes: ({ x, y }) => bar({ x: x - 6, y: y - 2, width: 12, height: 4 }, share, colour),
      };
    }
    case 'vector3':
      return small((at) =>
        key.direction
          ? [path(across(at, 3), stroke), arrowhead(...across(at, 3), 4, stroke)]
          : [diamond(at, 3, stroke)],
      );
    case 'entity':
      return small((at) => [
        circle(at, 3, stroke),
        value === null ? path(across(at, 3), stroke) : circle(at, 1.3, { fill: colour }),
      ]);
    case 'symbol': {
      const [initial] = wordsFor(entry);
      const name = word(initial);
      const width = name.width + 4;
      const chip = ({ x, y }: Point): Shape =>
        box({ x: x - width / 2, y: y - 4.5, width, height: 9 }, 3, { fill: colour, opacity: 0.22 });
      return { width, shapes: (at) => [chip(at), ...name.shapes(at)] };
    }
  }
}

import type { SceneKey } from '../../runtime/protocol/scene.ts';
import { PALETTE } from '../shapes/palette.ts';
import type { Point } from '../shapes/rect.ts';
import { box, type Shape, type TextShape } from '../shapes/shape.ts';
import { text } from '../shapes/text.ts';
import { bar, colourFor, pip, shareOf, wordsFor } from './value-marks.ts';

const BAR_WIDTH = 56;
const NUMBER_WIDTH = 34;
const CHIP_PADDING = 5;

/** A key's value on a card, ending at a point and no wider than the room. */
export function valueShapes(entry: SceneKey, end: Point, room: number): Shape[] {
  if (entry.value === undefined) {
    return [text(wordsFor(entry), end, PALETTE.quiet, { font: 'italic', align: 'right' })];
  }
  const colour = colourFor(entry);
  const words = (inset = 0, content = wordsFor(entry)): TextShape =>
    text(content, { x: end.x - inset, y: end.y }, colour, {
      align: 'right',
      room: room - 2 * inset,
    });

  switch (entry.key.type) {
    case 'bool':
      return [pip({ x: end.x - 43, y: end.y }, 4, entry.value === true, colour), words()];
    case 'int':
    case 'vector3':
      return [words()];
    case 'float': {
      const number = words();
      const share = shareOf(entry);
      const used = Math.max(NUMBER_WIDTH, number.width) + 4;
      const width = Math.min(BAR_WIDTH, room - used);
      if (share === undefined || width < 12) return [number];
      const track = { x: end.x - used - width, y: end.y - 2.5, width, height: 5 };
      return [...bar(track, share, colour), number];
    }
    case 'entity':
      return [entry.link?.gone ? words(0, `gone: ${wordsFor(entry)}`) : words()];
    case 'symbol': {
      const name = words(CHIP_PADDING);
      const width = name.width + 2 * CHIP_PADDING;
      const chip = { x: end.x - width, y: end.y - 7.5, width, height: 15 };
      return [box(chip, 7.5, { fill: colour, opacity: 0.2 }), name];
    }
  }
}

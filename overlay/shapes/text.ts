import type { Point } from './rect.ts';
import type { Font, TextShape } from './shape.ts';

/** A generous width for one letter. Estimates keep shapes free of a canvas. */
const LETTER_WIDTH: Record<Font, number> = {
  mono: 6.7,
  italic: 6.7,
  tiny: 5.5,
  plain: 6.5,
  bold: 7.4,
};

/** From here up are the scripts and the emoji that take two columns. */
const FIRST_WIDE_CODE = 0x2e80;

const graphemes = /* @__PURE__ */ new Intl.Segmenter();

export function widthOf(content: string, font: Font): number {
  let columns = 0;
  for (const letter of content) columns += letter.codePointAt(0)! >= FIRST_WIDE_CODE ? 2 : 1;
  return columns * LETTER_WIDTH[font];
}

/** The text, cut short with an ellipsis if it is wider than the room. */
export function shorten(content: string, font: Font, room: number): string {
  if (widthOf(content, font) <= room) return content;
  let kept = '';
  for (const { segment } of graphemes.segment(content)) {
    if (widthOf(`${kept}${segment}…`, font) > room) break;
    kept += segment;
  }
  return `${kept}…`;
}

export interface TextStyle {
  readonly font?: Font;
  readonly align?: TextShape['align'];
  readonly room?: number;
}

export function text(
  content: string,
  { x, y }: Point,
  fill: string,
  { font = 'mono', align = 'left', room = Infinity }: TextStyle = {},
): TextShape {
  const shown = shorten(content, font, room);
  return { is: 'text', text: shown, x, y, fill, font, align, width: widthOf(shown, font) };
}

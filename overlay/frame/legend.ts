import { PALETTE } from '../shapes/palette.ts';
import { centreOf, type Rect } from '../shapes/rect.ts';
import { box, type Shape } from '../shapes/shape.ts';
import { text, widthOf } from '../shapes/text.ts';

export interface LegendButton {
  /** The key that presses it, together with the toggle key. */
  readonly key: string;
  readonly title: string;
  /** In place of the title on a narrow screen. */
  readonly brief?: string;
  readonly on: boolean;
}

export interface Legend {
  readonly rect: Rect;
  readonly buttons: readonly (Rect & { readonly key: string })[];
  readonly shapes: readonly Shape[];
}

const HEIGHT = 26;
const MARGIN = 10;
const PADDING = 3;
const INSET = 10;

/** The note's room grows in steps, so that a changing count does not move the buttons. */
const NOTE_STEP = 60;

/** The bar at the bottom. On a narrow screen it drops its note, and then shortens its titles. */
export function legendOf(buttons: readonly LegendButton[], note: string, bounds: Rect): Legend {
  const room = bounds.width - 2 * MARGIN - 2 * PADDING;
  const sum = (widths: number[]): number => widths.reduce((all, width) => all + width, 0);
  const full = buttons.map(({ title }) => widthOf(`0 ${title}`, 'plain') + 2 * INSET);
  const tight = sum(full) > room;
  const wanted = tight
    ? buttons.map(({ title, brief = title }) => widthOf(brief, 'plain') + INSET)
    : full;
  const total = sum(wanted);
  const squeeze = Math.max(0, Math.min(1, room / total));
  const noteWanted = widthOf(note, 'plain') + INSET;
  const noteRoom = Math.min(room - total, Math.ceil(noteWanted / NOTE_STEP) * NOTE_STEP);
  const noteWidth = noteRoom >= noteWanted ? noteRoom : 0;

  const width = total * squeeze + noteWidth + 2 * PADDING;
  const y = Math.round(bounds.y + bounds.height - MARGIN - HEIGHT);
  const rect = { x: Math.round(centreOf(bounds).x - width / 2), y, width, height: HEIGHT };
  const shapes = [box(rect, HEIGHT / 2, { fill: PALETTE.card, stroke: PALETTE.edge })];

  let x = rect.x + PADDING;
  const areas = buttons.map((button, index) => {
    const area = { key: button.key, x, y, width: wanted[index] * squeeze, height: HEIGHT };
    x += area.width;
    shapes.push(...buttonShapes(button, area, tight));
    return area;
  });
  if (noteWidth > 0) {
    const end = { x: x + noteWidth - INSET, y: y + HEIGHT / 2 };
    shapes.push(text(note, end, PALETTE.quiet, { font: 'plain', align: 'right' }));
  }
  return { rect, buttons: areas, shapes };
}

function buttonShapes(
  { key, title, brief = title, on }: LegendButton,
  area: Rect,
  tight: boolean,
): Shape[] {
  const centre = centreOf(area);
  const words = text(
    tight ? brief : `${key} ${title}`,
    centre,
    on ? PALETTE.bright : PALETTE.quiet,
    {
      font: 'plain',
      align: 'center',
      room: area.width - 2,
    },
  );
  const lit = {
    x: area.x + 2,
    y: area.y + 4,
    width: Math.max(0, area.width - 4),
    height: HEIGHT - 8,
  };
  return on ? [box(lit, lit.height / 2, { fill: PALETTE.wash }), words] : [words];
}

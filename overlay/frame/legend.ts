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

/** What a usual note needs. */
const NOTE_ROOM = 3 * NOTE_STEP;

type Wording = (button: LegendButton) => string;

const FULL: Wording = ({ key, title }) => `${key} ${title}`;
const KEYED: Wording = ({ key, title, brief = title }) => `${key} ${brief}`;
const BRIEF: Wording = ({ title, brief = title }) => brief;

/** The bar at the bottom. As room runs out it closes up, drops its note, and then its keys. */
export function legendOf(buttons: readonly LegendButton[], note: string, bounds: Rect): Legend {
  const room = bounds.width - 2 * MARGIN - 2 * PADDING;
  const sum = (widths: number[]): number => widths.reduce((all, width) => all + width, 0);
  const noteWanted = widthOf(note, 'plain') + INSET;
  const lettersOf = (wording: Wording): number[] =>
    buttons.map((button) => widthOf(wording(button), 'plain'));
  const fits = (wording: Wording, padding: number, rest: number): boolean =>
    sum(lettersOf(wording)) + buttons.length * padding + rest <= room;
  const isRoomy = fits(FULL, 2 * INSET, NOTE_ROOM);
  const wording = fits(FULL, INSET, NOTE_ROOM) ? FULL : fits(KEYED, INSET, 0) ? KEYED : BRIEF;
  const letters = lettersOf(wording);
  const spare = Math.max(2, (room - sum(letters)) / buttons.length);
  const padding = isRoomy ? 2 * INSET : Math.min(INSET, spare);
  const wanted = letters.map((width) => width + padding);
  const total = sum(wanted);
  const squeeze = Math.max(0, Math.min(1, room / total));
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
    shapes.push(...buttonShapes(wording(button), button.on, area));
    return area;
  });
  if (noteWidth > 0) {
    const end = { x: x + noteWidth - INSET, y: y + HEIGHT / 2 };
    shapes.push(text(note, end, PALETTE.quiet, { font: 'plain', align: 'right' }));
  }
  return { rect, buttons: areas, shapes };
}

function buttonShapes(title: string, on: boolean, area: Rect): Shape[] {
  const centre = centreOf(area);
  const words = text(title, centre, on ? PALETTE.bright : PALETTE.quiet, {
    font: 'plain',
    align: 'center',
    room: area.width - 1,
  });
  const lit = {
    x: area.x + 2,
    y: area.y + 4,
    width: Math.max(0, area.width - 4),
    height: HEIGHT - 8,
  };
  return on ? [box(lit, lit.height / 2, { fill: PALETTE.wash }), words] : [words];
}

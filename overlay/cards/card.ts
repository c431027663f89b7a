import type { SceneKey } from '../../runtime/protocol/scene.ts';
import { colourOf, PALETTE } from '../shapes/palette.ts';
import {
  between,
  centreOf,
  distance,
  grow,
  nearestIn,
  type Point,
  type Rect,
  type Size,
} from '../shapes/rect.ts';
import { box, circle, path, type Shape } from '../shapes/shape.ts';
import { text, widthOf } from '../shapes/text.ts';
import { lineShapes } from './line.ts';
import type { Row } from './rows.ts';
import { valueShapes } from './value-shapes.ts';

export interface Card {
  /** Its board's. An agent's second card, that of its decisions, has the negative. */
  readonly serial: number;
  readonly title: string;
  readonly note: string;
  readonly rows: readonly Row[];
  readonly frozen?: readonly SceneKey[];
  /** How many keys or lines there are, shown or not. */
  readonly keyCount: number;
  readonly at: Point | undefined;
  readonly selected?: boolean;
  readonly pinned?: boolean;
  readonly width?: number;
}

const WIDTH = 224;
const HEAD = 24;
const ROW = 17;
const FOOT = 5;
const PADDING = 9;

/** For how many ticks a changed row is lit. */
const FLASH_TICKS = 40;

export function sizeOf({ rows, width = WIDTH }: Card): Size {
  return { width, height: HEAD + rows.length * ROW + (rows.length > 0 ? FOOT : 0) };
}

/** The card, with a count in place of the rows that would make it taller than this. */
export function fitCard(card: Card, height: number): Card {
  const room = Math.max(1, Math.floor((height - HEAD - FOOT) / ROW));
  if (card.rows.length <= room) return card;
  const kept = card.rows.slice(0, room - 1);
  const hidden = card.keyCount - kept.filter((row) => typeof row !== 'string').length;
  return { ...card, rows: [...kept, `${hidden} more in the panel`] };
}

/** The line from a card to its agent. */
export function leaderShapes({ at, selected }: Card, rect: Rect): Shape[] {
  if (!at) return [];
  const start = nearestIn(rect, at);
  const length = distance(start, at);
  if (length <= 12) return [];
  const points = [start, between(at, start, 12 / length)];
  const stroke = selected ? PALETTE.selected : PALETTE.text;
  return [path(points, { stroke, weight: 1.5, edged: true })];
}

export function cardShapes(card: Card, rect: Rect): Shape[] {
  const stroke = card.selected ? PALETTE.selected : PALETTE.edge;
  const shapes = [box(rect, 6, { fill: PALETTE.card, stroke }), ...headShapes(card, rect)];
  card.rows.forEach((row, index) => {
    const line = { ...rect, y: rect.y + HEAD + index * ROW, height: ROW };
    if (typeof row === 'string') shapes.push(...headingShapes(row, line));
    else if ('mark' in row) shapes.push(...lineShapes(row, grow(line, -3)));
    else shapes.push(...keyShapes(row, line, card.frozen?.includes(row)));
  });
  return shapes;
}

function headShapes({ title, note, pinned }: Card, rect: Rect): Shape[] {
  const y = rect.y + HEAD / 2 + 1;
  const left = rect.x + PADDING + (pinned ? 12 : 0);
  const right = rect.x + rect.width - PADDING;
  const room = right - left - 8;
  const name = text(title, { x: left, y }, PALETTE.bright, {
    font: 'bold',
    room: Math.max(room / 2, room - widthOf(note, 'plain')),
  });
  const aside = text(note, { x: right, y }, PALETTE.quiet, {
    font: 'plain',
    align: 'right',
    room: room - name.width + 0.01,
  });
  const head = { x: left - 9, y: y - 2.5 };
  const pin = [
    path([head, { x: head.x, y: y + 6 }], { stroke: PALETTE.selected, weight: 1.5 }),
    circle(head, 3, { fill: PALETTE.selected }),
  ];
  return [name, aside, ...(pinned ? pin : [])];
}

function headingShapes(heading: string, line: Rect): Shape[] {
  const y = line.y + ROW / 2 + 1;
  const right = line.x + line.width - PADDING;
  const words = text(heading, { x: line.x + PADDING, y }, PALETTE.quiet, {
    font: 'tiny',
    room: line.width - 2 * PADDING - 6,
  });
  const rule = [words.x + words.width + 5, right].map((x) => ({ x, y }));
  return [words, path(rule, { stroke: PALETTE.edge })];
}

function keyShapes(entry: SceneKey, line: Rect, frozen = false): Shape[] {
  const { key, value, age = Infinity } = entry;
  const y = line.y + ROW / 2;
  const left = line.x + PADDING + 9;
  const right = line.x + line.width - PADDING;
  const name = text(key.name, { x: left, y }, value === undefined ? PALETTE.quiet : PALETTE.text, {
    room: (right - left) * 0.55,
  });
  const tab = { x: line.x + PADDING, y: y - 5, width: 3, height: 10 };
  const lit = { x: line.x + 3, y: line.y, width: line.width - 6, height: ROW - 1 };
  const shapes = [
    ...(frozen ? frostShapes(lit, centreOf(tab)) : [box(tab, 1, { fill: colourOf(key.type) })]),
    name,
    ...valueShapes(entry, { x: right, y }, right - left - name.width - 8),
  ];

  // Floats and vectors drift on every tick, and would always be lit.
  const drifts = value !== undefined && (key.type === 'float' || key.type === 'vector3');
  if (age < FLASH_TICKS && !drifts) {
    shapes.unshift(box(lit, 3, { fill: PALETTE.track, opacity: 0.8 * (1 - age / FLASH_TICKS) }));
  }
  return shapes;
}

/** A frame round the row, and a snowflake. */
function frostShapes(row: Rect, { x, y }: Point): Shape[] {
  const ink = { stroke: PALETTE.restrained };
  const spokes = [0, 1, 2].map((third) => {
    const angle = (third * Math.PI) / 3;
    const ends = [-4.5, 4.5].map((reach) => ({
      x: x + Math.sin(angle) * reach,
      y: y + Math.cos(angle) * reach,
    }));
    return path(ends, ink);
  });
  return [box(row, 3, { ...ink, opacity: 0.7 }), ...spokes];
}

import { PALETTE } from '../shapes/palette.ts';
import type { Point, Rect } from '../shapes/rect.ts';
import { box, circle, path, type Shape } from '../shapes/shape.ts';
import { text } from '../shapes/text.ts';

/** A node, an option, a factor, a goal, a step or a condition, on a card. */
export interface Line {
  readonly mark: 'running' | 'yes' | 'no' | 'idle';
  readonly text: string;
  readonly depth: number;
  /** At the right edge. */
  readonly aside?: string;
  /** From 0 to 1: a bar before the aside. */
  readonly share?: number;
  /** On the active path. */
  readonly lit?: boolean;
}

const INDENT = 9;
const DEEPEST = 8;
const BAR = 44;
/** Room for a score, so that bars line up. */
const FIGURE = 36;

export function lineShapes(line: Line, rect: Rect): Shape[] {
  const { mark, depth, aside = '', share, lit } = line;
  const y = rect.y + rect.height / 2;
  const left = rect.x + 10 + Math.min(depth, DEEPEST) * INDENT;
  const right = rect.x + rect.width - 6;
  const figure = text(aside, { x: right, y }, PALETTE.quiet, {
    font: 'plain',
    align: 'right',
    room: (right - left) * 0.45,
  });
  const end = right - (share === undefined ? figure.width : Math.max(FIGURE, figure.width) + BAR);
  const colour = mark === 'running' ? PALETTE.bright : lit ? PALETTE.text : PALETTE.quiet;
  const shapes = [
    ...(lit ? [box({ ...rect, y: y - 8, height: 16 }, 3, { fill: PALETTE.wash })] : []),
    ...markShapes(mark, { x: left, y }),
    text(line.text, { x: left + 9, y }, colour, {
      font: mark === 'running' ? 'bold' : 'plain',
      room: end - left - 14,
    }),
    ...(aside ? [figure] : []),
  ];
  if (share === undefined) return shapes;
  const track = { x: end, y: y - 2.5, width: BAR, height: 5 };
  const filled = { ...track, width: BAR * (Math.min(1, Math.max(0, share)) || 0) };
  const fill = lit ? PALETTE.selected : PALETTE.quiet;
  return [...shapes, box(track, 2, { fill: PALETTE.track }), box(filled, 2, { fill })];
}

function markShapes(mark: Line['mark'], at: Point): Shape[] {
  const points = (...offsets: [number, number][]): Point[] =>
    offsets.map(([x, y]) => ({ x: at.x + x, y: at.y + y }));
  const wrong = { stroke: PALETTE.wrong, weight: 1.5 };
  switch (mark) {
    case 'running':
      return [path(points([-3, -4], [4, 0], [-3, 4]), { fill: PALETTE.selected }, true)];
    case 'yes':
      return [path(points([-3.5, 0], [-1, 3], [4, -3.5]), { stroke: PALETTE.right, weight: 1.5 })];
    case 'no':
      return [path(points([-3, -3], [3, 3]), wrong), path(points([3, -3], [-3, 3]), wrong)];
    case 'idle':
      return [circle(at, 1.5, { fill: PALETTE.quiet })];
  }
}

import type { Scene, SceneFinding } from '../../runtime/protocol/scene.ts';
import { PALETTE } from '../shapes/palette.ts';
import { centreOf, grow, type Rect } from '../shapes/rect.ts';
import { box, type Shape } from '../shapes/shape.ts';
import { shorten, text, widthOf } from '../shapes/text.ts';
import type { Restraints } from './stage.ts';

/** A line at the top that says why things look as they do. */
export interface Banner {
  readonly text: string;
  readonly colour: string;
  /** Filled with its colour, so that it cannot be missed. */
  readonly loud?: boolean;
}

const HEIGHT = 22;
const GAP = 4;
const MARGIN = 8;
const PADDING = 10;

const count = (amount: number): string => amount.toLocaleString('en-US');
const counted = (amount: number, noun: string): string =>
  `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

export function pastBanner({ tick, time, past }: Scene): Banner[] {
  if (!past) return [];
  const ago = agoOf(Math.max(0, past.liveTime - time));
  const words = `Showing the past · tick ${count(tick)} · ${ago} ago${past.thinned ? ' · thinned' : ''}`;
  return [{ text: words, colour: PALETTE.past, loud: true }];
}

/** Dims and frames the game, which goes on drawing the present. */
export function veilShapes({ past }: Scene, bounds: Rect): Shape[] {
  if (!past) return [];
  return [
    box(bounds, 0, { fill: PALETTE.veil }),
    box(grow(bounds, -1.5), 0, { stroke: PALETTE.past, weight: 3 }),
  ];
}

export function matchesBanner({ matches, serials }: Scene): Banner[] {
  if (!matches) return [];
  const share = `${count(matches.serials.length)} of ${count(serials.length)}`;
  return [{ text: `${share} match: ${matches.condition}`, colour: PALETTE.match }];
}

export function restraintsBanner({ held, frozen }: Restraints): Banner[] {
  const parts = [
    held.length > 0 ? `${counted(held.length, 'agent')} held` : [],
    frozen.length > 0 ? `${counted(frozen.length, 'key')} frozen` : [],
  ].flat();
  if (parts.length === 0) return [];
  return [{ text: `${parts.join(' and ')} by the debugger`, colour: PALETTE.restrained }];
}

/** Counts the boards with each kind, since some are off the screen or are no agent's. */
export function findingsBanner(findings: readonly SceneFinding[] | undefined): Banner[] {
  if (!findings) return [];
  if (findings.length === 0) return [{ text: 'No findings at this tick', colour: PALETTE.quiet }];
  const boards = new Map<string, Set<number>>();
  for (const { kind, serial } of findings)
    boards.set(kind, (boards.get(kind) ?? new Set()).add(serial));
  const kinds = Array.from(boards, ([kind, { size }]) => `${count(size)} ${kind}`);
  return [{ text: `Findings: ${kinds.join(', ')}`, colour: PALETTE.wrong }];
}

/** Stacks banners from the top left corner down. */
export function layBanners(
  banners: readonly Banner[],
  bounds: Rect,
): { rects: Rect[]; shapes: Shape[] } {
  const rects: Rect[] = [];
  const shapes = banners.flatMap(({ text: content, colour, loud }, index) => {
    const font = loud ? 'bold' : 'plain';
    const shown = shorten(content, font, bounds.width - 2 * (MARGIN + PADDING));
    const width = widthOf(shown, font) + 2 * PADDING;
    const y = bounds.y + MARGIN + index * (HEIGHT + GAP);
    const rect = { x: bounds.x + MARGIN, y, width, height: HEIGHT };
    rects.push(rect);
    return [
      box(rect, HEIGHT / 2, { fill: loud ? colour : PALETTE.card, stroke: colour }),
      text(shown, centreOf(rect), loud ? PALETTE.card : colour, { font, align: 'center' }),
    ];
  });
  return { rects, shapes };
}

function agoOf(seconds: number): string {
  if (seconds < 59.95) return `${seconds.toFixed(seconds < 1 ? 2 : 1)} s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

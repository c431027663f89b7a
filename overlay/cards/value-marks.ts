import { formatValue } from '../../runtime/protocol/format-value.ts';
import type { SceneKey } from '../../runtime/protocol/scene.ts';
import { colourOf, PALETTE } from '../shapes/palette.ts';
import { clamp, type Point, type Rect } from '../shapes/rect.ts';
import { box, circle, type Shape } from '../shapes/shape.ts';

// What a value looks like wherever it is drawn: on a card, as a glyph or in the world.

export function wordsFor({ key, value, link }: SceneKey): string {
  return formatValue(key.type, value, link?.name);
}

/** The type's colour, or red for an entity that is gone, a NaN, or a number out of its range. */
export function colourFor({ key, value, link }: SceneKey): string {
  const [least, most] = key.range ?? [-Infinity, Infinity];
  const numbers = value instanceof Object ? [value.x, value.y, value.z] : [];
  const outOfRange = typeof value === 'number' && !(value >= least && value <= most);
  const wrong = link?.gone || outOfRange || numbers.some(Number.isNaN);
  return wrong ? PALETTE.wrong : colourOf(key.type);
}

/** How full a float's bar is. With no range hinted, only a value from 0 to 1 has a bar. */
export function shareOf({ key, value }: SceneKey): number | undefined {
  const [least, most] = key.range ?? [0, 1];
  const share = ((value as number) - least) / (most - least);
  if (Number.isNaN(share) || (!key.range && (share < 0 || share > 1))) return undefined;
  return clamp(share, 0, 1);
}

export function bar(rect: Rect, share: number, colour: string): Shape[] {
  return [
    box(rect, rect.height / 2, { fill: PALETTE.track }),
    box({ ...rect, width: rect.width * share }, rect.height / 2, { fill: colour }),
  ];
}

/** Full for true and hollow for false. */
export function pip(at: Point, radius: number, on: boolean, colour: string): Shape {
  return on ? circle(at, radius, { fill: colour }) : circle(at, radius - 0.5, { stroke: colour });
}

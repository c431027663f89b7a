import type { SceneFinding } from '../../runtime/protocol/scene.ts';
import { nearest } from '../frame/cast.ts';
import type { Label } from '../frame/labels.ts';
import type { Layer } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { centreOf, type Point } from '../shapes/rect.ts';
import { path, type Shape } from '../shapes/shape.ts';
import { text } from '../shapes/text.ts';

/** Only the findings of this many agents are put into words. */
const MAX_NAMED = 24;
/** In a larger crowd each sign is a square, which is much cheaper to paint. */
const MAX_SIGNS = 400;

/** A warning sign on each agent that has a finding, and each kind and key by its nearest agent. */
export const findingsLayer: Layer<'findings'> = {
  name: 'findings',
  title: 'Findings',
  draw({ scene, cast, bounds, featured, marks, labels }) {
    const findingsOf = new Map<number, SceneFinding[]>();
    for (const finding of scene.findings ?? []) {
      findingsOf.set(finding.serial, [...(findingsOf.get(finding.serial) ?? []), finding]);
    }
    const points = cast.inView.filter(({ serial }) => findingsOf.has(serial));
    if (points.length > MAX_SIGNS) marks.push({ is: 'dots', points, size: 6, fill: PALETTE.wrong });
    else marks.push(...points.flatMap(({ x, y }) => warningSign({ x: x + 14, y: y - 14 })));

    const focus = featured.find(({ selected }) => selected)?.at ?? centreOf(bounds);
    const named = new Map<string, Label>();
    for (const { serial, x, y } of nearest(points, focus, MAX_NAMED)) {
      for (const { kind, key } of findingsOf.get(serial)!) {
        const words = key === undefined ? kind : `${kind}: ${key}`;
        const at = { x: x + 9, y: y - 14 };
        if (!named.has(words)) named.set(words, { text: words, at, colour: PALETTE.wrong });
      }
    }
    // Labels take their room in order, and these matter most.
    labels.unshift(...named.values());
  },
};

function warningSign({ x, y }: Point): Shape[] {
  const corners = [
    { x, y: y - 7.5 },
    { x: x + 8, y: y + 6.5 },
    { x: x - 8, y: y + 6.5 },
  ];
  return [
    path(corners, { fill: PALETTE.wrong, stroke: PALETTE.wrong, edged: true }, true),
    text('!', { x, y: y + 1 }, PALETTE.card, { font: 'bold', align: 'center' }),
  ];
}

import type { SceneFinding } from '../../runtime/protocol/scene.ts';
import { nearest } from '../frame/cast.ts';
import type { Layer } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { centreOf, type Point } from '../shapes/rect.ts';
import { path, type Shape } from '../shapes/shape.ts';
import { text } from '../shapes/text.ts';

/** Beyond these, an agent's sign has no words, and then is only a square. */
const MAX_NAMED = 6;
const MAX_SIGNS = 400;

/** A warning sign on each agent that has a finding, with its kind and key for the nearest. */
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
    const named = nearest(points, focus, MAX_NAMED).flatMap(({ serial, x, y }) =>
      findingsOf.get(serial)!.map(({ kind, key }) => ({
        text: key === undefined ? kind : `${kind}: ${key}`,
        at: { x: x + 9, y: y - 14 },
        colour: PALETTE.wrong,
      })),
    );
    // Labels take their room in order, and these matter most.
    labels.unshift(...named);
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

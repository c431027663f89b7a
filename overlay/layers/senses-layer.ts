import { formatValue } from '../../runtime/protocol/format-value.ts';
import { isolated } from '../../runtime/protocol/isolated.ts';
import type { SceneDetail } from '../../runtime/protocol/scene.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import type { Featured, Layer, Stage } from '../frame/stage.ts';
import { DASHED, DOTTED, PALETTE } from '../shapes/palette.ts';
import { around, contains, type Point } from '../shapes/rect.ts';
import { box, circle, path, type Ink, type Shape } from '../shapes/shape.ts';
import { groundArc, headingOf } from './ground-arc.ts';
import { drawPointer } from './pointer.ts';

/** Stands in for a radius without limit, which has no edge to project. */
const FARTHEST = 1e5;

/** In a crowd, the rest of what is perceived is marked but not named. */
const MAX_NAMED = 4;

/** For the agents in focus: the cone of sight, the radii, and what is perceived or remembered. */
export const sensesLayer: Layer<'senses'> = {
  name: 'senses',
  title: 'Senses',
  draw(stage) {
    for (const owner of stage.featured.filter(({ inFocus }) => inFocus)) {
      let percepts = 0;
      for (const detail of owner.agent.details) {
        if (detail.schema === 'senses') drawRanges(stage, owner, detail);
        else if (detail.schema === 'verdict') drawVerdict(stage, detail);
        else if (detail.schema === 'percept' || detail.schema === 'noise') {
          drawPercept(stage, owner, detail, percepts++ < MAX_NAMED);
        }
      }
    }
  },
};

function drawRanges(stage: Stage, { agent, position }: Featured, { fields }: SceneDetail): void {
  if (!position) return;
  const { lens, ground, scene } = stage;
  const { noticeRadius, loseRadius, coneDegrees, hearingRadius } = fields as Record<string, number>;
  const heading = headingOf(agent.facing, scene.up);
  const degrees = heading === undefined ? 360 : Math.min(360, coneDegrees);
  const arc = (radius: number, width: number): Vector3[] =>
    groundArc(position, scene.up, Math.min(radius, FARTHEST), heading, width);
  const outline = (points: readonly Vector3[], ink: Ink): void => {
    for (const run of lens.runs(points))
      ground.push(path(run, { ...ink, weight: 1.5, edged: true }));
  };

  if (noticeRadius > 0) {
    const edge = arc(noticeRadius, degrees);
    const cone = degrees < 360 ? [position, ...edge, position] : edge;
    ground.push(path(lens.area(cone), { fill: PALETTE.sight, opacity: 0.2 }, true));
    outline(cone, { stroke: PALETTE.sight, opacity: 0.7 });
    outline(arc(loseRadius, degrees), { stroke: PALETTE.sight, dash: DASHED, opacity: 0.8 });
    const samples = [noticeRadius / 2, loseRadius].flatMap((radius) =>
      arc(radius, degrees).filter((_, index) => index % 9 === 4),
    );
    stage.keepClear.push(...samples.flatMap((point) => lens.point(point) ?? []));
  }
  if (hearingRadius > 0) {
    outline(arc(hearingRadius, 360), { stroke: PALETTE.hearing, dash: DOTTED });
  }
}

function drawPercept(stage: Stage, owner: Featured, detail: SceneDetail, named: boolean): void {
  const { x, y, z, time } = detail.fields as Record<string, number>;
  const bySight = detail.fields.sense === 'sight';
  const present = detail.fields.state === 'perceived';
  const name = detail.link ? nameOf(detail) : 'a noise';
  const age = Math.max(0, stage.scene.time - time).toFixed(1);
  const words = present
    ? `${bySight ? 'sees' : 'hears'} ${name}`
    : `${bySight ? 'saw' : 'heard'} ${name} ${age} s ago`;

  drawPointer(stage, stage.ground, {
    from: owner.position,
    to: (present && bySight && detail.link?.position) || { x, y, z },
    ink: {
      stroke: bySight ? PALETTE.sight : PALETTE.hearing,
      dash: present ? undefined : DOTTED,
      opacity: present ? 1 : 0.8,
      weight: 1.5,
      edged: true,
    },
    label: named ? words : undefined,
    radius: present ? 9 : 5,
    mark: bySight ? square : circle,
  });
}

/** Says beside a tracked entity why it is not seen. */
function drawVerdict({ lens, bounds, labels }: Stage, detail: SceneDetail): void {
  const { verdict } = detail.fields;
  const at = detail.link?.position && lens.point(detail.link.position);
  if (!at || !contains(bounds, at) || verdict === 'seen') return;
  labels.push({ text: `${nameOf(detail)}: ${verdict}`, at, colour: PALETTE.quiet });
}

function nameOf({ subject, link }: SceneDetail): string {
  return isolated(formatValue('entity', subject, link?.name));
}

function square(at: Point, radius: number, ink: Ink): Shape {
  return box(around(at, radius), 2, ink);
}

import type { SceneBoard, SceneKey } from '../../runtime/protocol/scene.ts';
import type { Restraints, Stage } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { around, type Point } from '../shapes/rect.ts';
import { box, circle, type Shape } from '../shapes/shape.ts';

/** In a larger crowd each match is a square, which is much cheaper to paint. */
const MAX_HALOS = 400;

/** A halo round each agent that matches the panel's condition. */
export function drawMatches({ scene, cast, marks }: Stage): void {
  if (!scene.matches) return;
  const serials = new Set(scene.matches.serials);
  const points = cast.inView.filter(({ serial }) => serials.has(serial));
  if (points.length > MAX_HALOS) {
    marks.push({ is: 'dots', points, size: 7, fill: PALETTE.match });
    return;
  }
  for (const at of points) {
    marks.push(
      circle(at, 17, { fill: PALETTE.match, opacity: 0.22 }),
      circle(at, 17, { stroke: PALETTE.match, weight: 2, edged: true }),
    );
  }
}

/** A pause sign by each agent that is held, and the names of its frozen keys. */
export function drawRestraints({ scene, restraints, cast, marks, labels }: Stage): void {
  const { held, frozen } = restraints;
  if (held.length + frozen.length === 0) return;
  const isHeld = new Set(held);
  const details = new Map(scene.agents.map((agent) => [agent.serial, agent]));
  for (const at of cast.inView) {
    if (isHeld.has(at.serial)) marks.push(...pauseSign({ x: at.x - 14, y: at.y - 14 }));
    // A variable is a board of its own, so only the agent's details tell whose it is.
    const agent = details.get(at.serial);
    const keys = agent
      ? frozenKeysOf(agent, restraints).map(({ key }) => key.name)
      : frozen.filter(({ board }) => board === at.serial).map(({ key }) => key);
    if (keys.length === 0) continue;
    labels.push({ text: `frozen: ${keys.join(', ')}`, at, colour: PALETTE.restrained });
  }
}

export function frozenKeysOf({ keys }: SceneBoard, { frozen }: Restraints): SceneKey[] {
  return keys.filter(({ serial, key }) =>
    frozen.some((mark) => mark.board === serial && mark.key === key.name),
  );
}

function pauseSign(at: Point): Shape[] {
  const bars = [-3, 1].map((left) =>
    box({ x: at.x + left, y: at.y - 3.5, width: 2, height: 7 }, 0, { fill: PALETTE.card }),
  );
  return [box(around(at, 7), 3, { fill: PALETTE.restrained, stroke: PALETTE.shadow }), ...bars];
}

import { isolated } from '../../runtime/protocol/isolated.ts';
import type { SceneKey } from '../../runtime/protocol/scene.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import { colourFor, wordsFor } from '../cards/value-marks.ts';
import type { Featured, Layer, Stage } from '../frame/stage.ts';
import { DASHED } from '../shapes/palette.ts';
import { between, distance } from '../shapes/rect.ts';
import { arrowhead, circle, diamond, path } from '../shapes/shape.ts';
import { drawPointer } from './pointer.ts';

const ARROW_PIXELS = 46;

/** Far enough to survive rounding in the game's projection, near enough to stay before the camera. */
const DIRECTION_STEP = 0.1;

const BACKGROUND_OPACITY = 0.55;

/** Entities as links and directions as arrows for agents with cards; places for those in focus. */
export const worldLayer: Layer<'world'> = {
  name: 'world',
  title: 'In world',
  draw(stage) {
    for (const owner of stage.featured) {
      for (const entry of owner.agent.keys) drawKey(stage, entry, owner);
    }
    for (const board of stage.scene.shared) {
      for (const entry of board.keys) {
        const key = { ...entry.key, name: `${board.name}.${entry.key.name}` };
        drawKey(stage, { ...entry, key }, { position: undefined, at: undefined, inFocus: true });
      }
    }
  },
};

type Owner = Pick<Featured, 'position' | 'at' | 'inFocus'>;

function drawKey(stage: Stage, entry: SceneKey, owner: Owner): void {
  const { key, value, link } = entry;
  const from = owner.position;
  const opacity = owner.inFocus ? 1 : BACKGROUND_OPACITY;
  const ink = { stroke: colourFor(entry), weight: 2, opacity, edged: true };
  const label = (words: string): string | undefined =>
    owner.inFocus || link?.gone ? words : undefined;

  if (link?.position) {
    drawPointer(stage, stage.marks, {
      from,
      to: link.position,
      ink: { ...ink, dash: link.gone ? DASHED : undefined },
      label: label(
        `${isolated(key.name)}: ${isolated(wordsFor(entry))}${link.gone ? ' is gone' : ''}`,
      ),
      arrow: true,
      radius: 13,
      mark: circle,
    });
  } else if (value instanceof Object && !key.direction) {
    if (!owner.inFocus) return;
    const line = { from, to: value, ink: { ...ink, dash: DASHED } };
    drawPointer(stage, stage.marks, { ...line, label: key.name, radius: 7, mark: diamond });
  } else if (value instanceof Object && from && owner.at) {
    const ahead = stage.lens.point(stepAlong(from, value));
    const length = ahead ? distance(owner.at, ahead) : 0;
    if (!ahead || length === 0) return;
    const [start, tip] = [12, ARROW_PIXELS].map((reach) =>
      between(owner.at!, ahead, reach / length),
    );
    stage.marks.push(path([start, tip], ink), arrowhead(start, tip, 8, ink));
    stage.keepClear.push(tip);
    if (owner.inFocus) stage.labels.push({ text: key.name, at: tip, colour: ink.stroke });
  }
}

/** A zero direction gives NaN, which is no place, so it has no arrow. */
function stepAlong(from: Vector3, { x, y, z }: Vector3): Vector3 {
  const scale = DIRECTION_STEP / Math.hypot(x, y, z);
  return { x: from.x + x * scale, y: from.y + y * scale, z: from.z + z * scale };
}

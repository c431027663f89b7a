import type { SceneAgent, SceneKey } from '../../runtime/protocol/scene.ts';
import { VALUE_TYPES } from '../../runtime/values/value-type.ts';
import type { Badge } from '../frame/badges.ts';
import type { Featured, Layer, Stage } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { moveInside, type Point, type Rect } from '../shapes/rect.ts';
import { box, circle, type Shape } from '../shapes/shape.ts';
import { markerTowards } from './edge-marker.ts';
import { glyphOf } from './glyph.ts';

const RING = 12;
const STRIP = { height: 11, drop: 8, gap: 2.5, padding: 3 };

/** A ring round each agent that is shown in full, glyphs under the near ones, a dot on the rest. */
export const agentsLayer: Layer<'agents'> = {
  name: 'agents',
  title: 'Agents',
  draw(stage) {
    const { cast, featured, scene } = stage;
    const details = new Map(scene.agents.map((agent) => [agent.serial, agent]));
    const ringed = new Set(featured.map(({ agent }) => agent.serial));
    const glyphed = new Set(cast.glyphed);

    for (const one of featured) {
      if (one.at) stage.marks.push(ringOf(one.at, one.selected));
      else markOffScreen(stage, one);
    }
    for (const sighting of cast.inView) {
      if (ringed.has(sighting.serial)) continue;
      const agent = glyphed.has(sighting.serial) ? details.get(sighting.serial) : undefined;
      const keys = agent ? glyphKeys(agent, stage) : [];
      if (keys.length > 0) stage.badges.push(badgeOf(keys, sighting, stage.bounds));
      else stage.dots.push(sighting);
    }
  },
};

export function ringOf(at: Point, selected: boolean): Shape {
  const ink = selected
    ? { stroke: PALETTE.selected, weight: 2.5 }
    : { stroke: PALETTE.bright, weight: 1.5 };
  return circle(at, RING, { ...ink, edged: true });
}

function markOffScreen(stage: Stage, { agent, position, selected }: Featured): void {
  const colour = selected ? PALETTE.selected : PALETTE.bright;
  const marker = position && markerTowards(stage, position, colour);
  if (!marker) return;
  stage.marks.push(marker.shape);
  stage.labels.push({ text: agent.name, at: marker.tip, colour });
  stage.keepClear.push(marker.tip);
}

/** The keys that the game chose, or else the first key of each type. */
function glyphKeys({ keys }: SceneAgent, { glyphs }: Stage): SceneKey[] {
  return glyphs
    ? glyphs.flatMap((name) => keys.find(({ key }) => key.name === name) ?? [])
    : VALUE_TYPES.flatMap((type) => keys.find(({ key }) => key.type === type) ?? []);
}

function badgeOf(keys: readonly SceneKey[], at: Point, bounds: Rect): Badge {
  const glyphs = keys.map(glyphOf);
  const inner = glyphs.reduce((sum, glyph) => sum + glyph.width + STRIP.gap, -STRIP.gap);
  const size = { width: inner + 2 * STRIP.padding, height: STRIP.height };
  // Most games give an agent's feet as its position, so glyphs above it would hide its face.
  const rect = moveInside({ x: at.x - size.width / 2, y: at.y + STRIP.drop, ...size }, bounds);

  const shapes = (): Shape[] => {
    let right = rect.x + STRIP.padding - STRIP.gap;
    const faces = glyphs.flatMap((glyph) => {
      right += STRIP.gap + glyph.width;
      return glyph.shapes({ x: right - glyph.width / 2, y: rect.y + STRIP.height / 2 });
    });
    return [box(rect, STRIP.height / 2, { fill: PALETTE.backing }), ...faces];
  };
  return { at, rect, shapes };
}

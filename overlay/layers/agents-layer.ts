import type { SceneAgent, SceneKey } from '../../runtime/protocol/scene.ts';
import { VALUE_TYPES } from '../../runtime/values/value-type.ts';
import type { Layer, Stage } from '../frame/stage.ts';
import { PALETTE } from '../shapes/palette.ts';
import { around, grow, moveInside, overlaps, type Point, type Rect } from '../shapes/rect.ts';
import { box, circle, type Shape } from '../shapes/shape.ts';
import { glyphOf } from './glyph.ts';

const RING = 12;
const STRIP = { height: 12, lift: 24, gap: 3, padding: 4 };

/** A ring round each agent that is shown in full, glyphs over the near ones, a dot on the rest. */
export const agentsLayer: Layer<'agents'> = {
  name: 'agents',
  title: 'Agents',
  draw(stage) {
    const { cast, featured, scene } = stage;
    const taken: Rect[] = [];
    const details = new Map(scene.agents.map((agent) => [agent.serial, agent]));
    const ringed = new Set(featured.map(({ agent }) => agent.serial));
    const glyphed = new Set(cast.glyphed);
    const dots: Point[] = [];

    for (const { at, selected } of featured) {
      if (!at) continue;
      const ink = selected ? { stroke: PALETTE.selected, weight: 2 } : { stroke: PALETTE.text };
      stage.marks.push(circle(at, RING, { ...ink, edged: true }));
      taken.push(around(at, RING));
    }
    for (const sighting of cast.inView) {
      if (ringed.has(sighting.serial)) continue;
      const agent = glyphed.has(sighting.serial) ? details.get(sighting.serial) : undefined;
      const strip = agent
        ? stripShapes(glyphKeys(agent, stage), sighting, stage.bounds, taken)
        : [];
      if (strip.length === 0) dots.push(sighting);
      stage.ground.push(...strip);
    }
    stage.ground.unshift(
      { is: 'dots', points: dots, size: 4, fill: PALETTE.shadow },
      { is: 'dots', points: dots, size: 2, fill: PALETTE.bright },
    );
  },
};

/** The keys that the game chose, or else the first key of each type. */
function glyphKeys({ keys }: SceneAgent, { glyphs }: Stage): SceneKey[] {
  return glyphs
    ? glyphs.flatMap((name) => keys.find(({ key }) => key.name === name) ?? [])
    : VALUE_TYPES.flatMap((type) => keys.find(({ key }) => key.type === type) ?? []);
}

/** Takes the room above an agent for its glyphs. There are none if that room is taken. */
function stripShapes(keys: readonly SceneKey[], at: Point, bounds: Rect, taken: Rect[]): Shape[] {
  const glyphs = keys.map(glyphOf);
  const inner = glyphs.reduce((sum, glyph) => sum + glyph.width + STRIP.gap, -STRIP.gap);
  const size = { width: inner + 2 * STRIP.padding, height: STRIP.height };
  const rect = moveInside({ x: at.x - size.width / 2, y: at.y - STRIP.lift, ...size }, bounds);
  if (glyphs.length === 0 || taken.some((other) => overlaps(rect, other))) return [];
  taken.push(grow(rect, 2));

  const shapes = [box(rect, STRIP.height / 2, { fill: PALETTE.backing })];
  let left = rect.x + STRIP.padding;
  for (const glyph of glyphs) {
    shapes.push(...glyph.shapes({ x: left + glyph.width / 2, y: rect.y + STRIP.height / 2 }));
    left += glyph.width + STRIP.gap;
  }
  return shapes;
}

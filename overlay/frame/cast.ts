import type { Scene } from '../../runtime/protocol/scene.ts';
import { vector3, type Vector3 } from '../../runtime/values/vector.ts';
import { centreOf, contains, distance, type Point, type Rect } from '../shapes/rect.ts';
import type { Lens } from './lens.ts';

/** An agent on the screen. */
export interface Sighting extends Point {
  readonly serial: number;
}

export interface Selection {
  readonly selected: number | null;
  readonly pinned: readonly number[];
}

/** Who is on the screen, and how much of each is shown. */
export interface Cast {
  /** Oldest first. */
  readonly inView: readonly Sighting[];
  /** Those that get cards, by rank: the selected agent, the pinned ones, the nearest. */
  readonly featured: readonly number[];
  /** Those that get glyphs. The rest get a dot. */
  readonly glyphed: readonly number[];
}

export const NOBODY: Cast = { inView: [], featured: [], glyphed: [] };

/** More glyphs than this are noise, and each costs a board's worth of scene. */
export const MAX_GLYPHED = 48;

/** More cards than any screen has room for. */
const MAX_FEATURED = 128;

/** An agent keeps its card or glyphs until another is clearly nearer, so that they do not flicker. */
const LOYALTY = { share: 0.6, pixels: 40 };

export function castOf(
  scene: Scene,
  lens: Lens,
  bounds: Rect,
  { selected, pinned, cards }: Selection & { readonly cards: number },
  before: Cast,
): Cast {
  const inView = sight(scene, lens, bounds);
  const centre = centreOf(bounds);
  const near = nearest(inView, centre, MAX_GLYPHED + cards, [
    ...before.featured,
    ...before.glyphed,
  ]);

  const chosen = [selected ?? [], pinned].flat().filter((serial) => scene.serials.includes(serial));
  const featured = new Set(chosen);
  const candidates = nearest(near, centre, cards, before.featured).map(({ serial }) => serial);
  // A game that gives no positions still gets cards.
  if (scene.positions.every((value, index) => index % 3 !== 0 || Number.isNaN(value))) {
    candidates.push(...scene.serials.subarray(0, cards));
  }
  for (const serial of candidates) if (featured.size < cards) featured.add(serial);

  return {
    inView,
    featured: [...featured].slice(0, MAX_FEATURED),
    glyphed: near.slice(0, MAX_GLYPHED).map(({ serial }) => serial),
  };
}

/** Where an agent is in the world, if it is anywhere. */
export function positionOf(scene: Scene, serial: number): Vector3 | undefined {
  const offset = scene.serials.indexOf(serial) * 3;
  if (offset < 0 || Number.isNaN(scene.positions[offset])) return undefined;
  return vector3(...scene.positions.subarray(offset, offset + 3));
}

/** The few sightings nearest to a point, nearest first, in one pass over a crowd. */
export function nearest(
  sightings: readonly Sighting[],
  to: Point,
  count: number,
  favoured: readonly number[] = [],
): Sighting[] {
  const favourites = new Set(favoured);
  const best: { sighting: Sighting; gap: number }[] = [];
  for (const sighting of sightings) {
    let gap = distance(sighting, to);
    if (favourites.has(sighting.serial)) gap = gap * LOYALTY.share - LOYALTY.pixels;
    let rank = best.length;
    while (rank > 0 && best[rank - 1].gap > gap) rank--;
    if (rank >= count) continue;
    best.splice(rank, 0, { sighting, gap });
    if (best.length > count) best.pop();
  }
  return best.map(({ sighting }) => sighting);
}

function sight({ serials, positions }: Scene, lens: Lens, bounds: Rect): Sighting[] {
  const inView: Sighting[] = [];
  const point = vector3();
  const out = { x: NaN, y: NaN };
  for (let index = 0; index < serials.length; index++) {
    point.x = positions[index * 3];
    point.y = positions[index * 3 + 1];
    point.z = positions[index * 3 + 2];
    if (lens.project(point, out) && contains(bounds, out)) {
      inView.push({ serial: serials[index], x: out.x, y: out.y });
    }
  }
  return inView;
}

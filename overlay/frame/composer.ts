import type { Scene } from '../../runtime/protocol/scene.ts';
import { cardShapes, fitCard, leaderShapes, sizeOf } from '../cards/card.ts';
import { placeCards } from '../cards/place-cards.ts';
import { drawBodies } from '../layers/bodies.ts';
import { drawMatches, drawRestraints } from '../layers/highlights.ts';
import { around, contains, distance, grow, type Point, type Rect } from '../shapes/rect.ts';
import type { Shape } from '../shapes/shape.ts';
import { badgeShapes } from './badges.ts';
import { castOf, nearest, NOBODY, positionOf, type Cast, type Selection } from './cast.ts';
import { labelShapes } from './labels.ts';
import { Lens, type ToScreen } from './lens.ts';
import { UNRESTRAINED, type Featured, type Layer, type Restraints, type Stage } from './stage.ts';

/** How a scene is looked at. */
export interface Viewpoint extends Selection {
  readonly toScreen: ToScreen;
  readonly bounds: Rect;
  readonly layers: readonly Layer[];
  /** The nearest agents get cards until there are this many. */
  readonly cards: number;
  readonly glyphs?: readonly string[];
  readonly restraints?: Restraints;
  /** True where no game lies underneath, so that the agents need bodies. */
  readonly standsAlone?: boolean;
  /** Room that cards and labels must leave free. */
  readonly reserved?: readonly Rect[];
}

const MARGIN = 6;

/**
 * Turns scenes, live or past, into shapes. It needs no canvas, and remembers only who had a card
 * and where, so that cards hold still from one frame to the next.
 */
export class Composer {
  #cast = NOBODY;
  #placements = new Map<number, Rect>();

  /** The agents whose details the next scene should hold. */
  get wanted(): number[] {
    return [...new Set([...this.#cast.featured, ...this.#cast.glyphed])];
  }

  get cast(): Cast {
    return this.#cast;
  }

  /** Where the last frame's cards are, by their board's serial. */
  get placements(): ReadonlyMap<number, Rect> {
    return this.#placements;
  }

  compose(scene: Scene, viewpoint: Viewpoint): Shape[] {
    const { bounds, reserved = [] } = viewpoint;
    const stage = this.#setStage(scene, viewpoint);
    drawMatches(stage);
    if (viewpoint.standsAlone) drawBodies(stage, 'solid');
    else if (scene.past) drawBodies(stage, 'ghost');
    drawRestraints(stage);
    for (const layer of viewpoint.layers) layer.draw(stage);

    const room = grow(bounds, -MARGIN);
    const tallest = reserved.reduce((left, { height }) => left - height - 2 * MARGIN, room.height);
    const cards = stage.cards.map((card) => fitCard(card, tallest));
    const requests = cards.map((card) => ({ ...sizeOf(card), serial: card.serial, at: card.at }));
    const near = new Set(stage.cast.glyphed);
    const bystanders = stage.cast.inView.filter(({ serial }) => near.has(serial));
    const surroundings = { bounds: room, reserved, keepClear: stage.keepClear, bystanders };
    this.#placements = placeCards(requests, surroundings, this.#placements);

    const leaders: Shape[] = [];
    const faces: Shape[] = [];
    for (const card of cards) {
      const rect = this.#placements.get(card.serial);
      if (!rect) continue;
      leaders.push(...leaderShapes(card, rect));
      faces.push(...cardShapes(card, rect));
    }
    const bodies = stage.featured.flatMap(({ at }) => (at ? around(at, 12) : []));
    if (viewpoint.standsAlone) bodies.push(...bystanders.map((at) => around(at, 5)));
    const taken = [...reserved, ...this.#placements.values(), ...bodies];
    const labels = labelShapes(stage.labels, room, taken);
    const badges = badgeShapes(
      stage.badges,
      stage.dots,
      taken,
      !viewpoint.standsAlone && !scene.past,
    );
    return [...stage.ground, ...leaders, ...stage.marks, ...badges, ...labels, ...faces];
  }

  /** The agent whose card is at a point. */
  cardAt(point: Point): number | undefined {
    return this.#cast.featured.find((serial) => {
      const rects = [serial, -serial].flatMap((card) => this.#placements.get(card) ?? []);
      return rects.some((rect) => contains(rect, point));
    });
  }

  /** The nearest agent within reach of a point. */
  agentAt(point: Point, reach = Infinity): number | undefined {
    const sighting = nearest(this.#cast.inView, point, 1).at(0);
    return sighting && distance(sighting, point) <= reach ? sighting.serial : undefined;
  }

  #setStage(scene: Scene, viewpoint: Viewpoint): Stage {
    const { bounds, glyphs, reserved = [], restraints = UNRESTRAINED } = viewpoint;
    const lens = new Lens(viewpoint.toScreen, bounds);
    const cast = castOf(scene, lens, bounds, viewpoint, this.#cast);
    this.#cast = cast;

    const featured = cast.featured.flatMap((serial, rank): Featured[] => {
      const agent = scene.agents.find((candidate) => candidate.serial === serial);
      if (!agent) return [];
      const selected = serial === viewpoint.selected;
      const pinned = viewpoint.pinned.includes(serial);
      const at = cast.inView.find((sighting) => sighting.serial === serial);
      const inFocus = selected || pinned || rank === 0;
      return [{ agent, position: positionOf(scene, serial), at, selected, pinned, inFocus }];
    });
    const output = { ground: [], marks: [], labels: [], cards: [], badges: [], dots: [] };
    const keepClear = featured.flatMap(({ at }) => at ?? []);
    const screen = { lens, bounds, reserved };
    return { scene, cast, featured, glyphs, restraints, keepClear, ...screen, ...output };
  }
}

import type { GameMarks } from '../../runtime/protocol/messages.ts';
import type { Scene, SceneAgent } from '../../runtime/protocol/scene.ts';
import type { Vector3 } from '../../runtime/values/vector.ts';
import type { Card } from '../cards/card.ts';
import type { Point, Rect } from '../shapes/rect.ts';
import type { Shape } from '../shapes/shape.ts';
import type { Badge } from './badges.ts';
import type { Cast } from './cast.ts';
import type { Label } from './labels.ts';
import type { Lens } from './lens.ts';

/** What the debugger is keeping from changing. */
export type Restraints = Pick<GameMarks, 'held' | 'frozen'>;

export const UNRESTRAINED: Restraints = { held: [], frozen: [] };

/** An agent that is shown in full. */
export interface Featured {
  readonly agent: SceneAgent;
  readonly position: Vector3 | undefined;
  /** Undefined while it is off the screen. */
  readonly at: Point | undefined;
  readonly selected: boolean;
  readonly pinned: boolean;
  /** The selected and pinned agents, or while there are none, the nearest one. */
  readonly inFocus: boolean;
}

/** What layers read, and what they add to. Cards, labels and badges are placed afterwards. */
export interface Stage {
  readonly scene: Scene;
  readonly lens: Lens;
  readonly bounds: Rect;
  /** What the legend and the banners cover. */
  readonly reserved: readonly Rect[];
  readonly cast: Cast;
  readonly featured: readonly Featured[];
  /** The names of the keys to show as glyphs, if the game chose them. */
  readonly glyphs: readonly string[] | undefined;
  readonly restraints: Restraints;
  /** Painted first, under everything else. */
  readonly ground: Shape[];
  readonly marks: Shape[];
  readonly labels: Label[];
  readonly cards: Card[];
  readonly badges: Badge[];
  readonly dots: Point[];
  /** Points that cards should leave uncovered if they can. */
  readonly keepClear: Point[];
}

/** One thing that the overlay can show. */
export interface Layer<Name extends string = string> {
  readonly name: Name;
  readonly title: string;
  draw(stage: Stage): void;
}

import {
  contains,
  distance,
  grow,
  moveInside,
  nearestIn,
  overlaps,
  type Point,
  type Rect,
  type Size,
} from '../shapes/rect.ts';

export interface CardRequest extends Size {
  readonly serial: number;
  /** What the card is about. A card about nothing on the screen goes to the top right corner. */
  readonly at: Point | undefined;
}

export interface Surroundings {
  readonly bounds: Rect;
  readonly reserved: readonly Rect[];
  /** Points that the cards are about, and lesser ones. Both are covered only at a cost. */
  readonly keepClear: readonly Point[];
  readonly bystanders?: readonly Point[];
}

const GAP = 6;
const REACHES = [44, 100, 170, 260];
const SIDES = [
  [1, -1],
  [-1, -1],
  [1, 1],
  [-1, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
];

// Costs are in pixels of distance between a card and its agent.
const COVERING_COST = 120;
const BYSTANDER_COST = 35;
const COVERING_OWN_COST = 2000;
const MOVING_COST = 260;
const CLEARANCE = 18;

/**
 * Gives each card, in order, the best free place inside the bounds. Cards never overlap each other
 * or what is reserved: one that does not fit is left out. A card stays where it was unless another
 * place is much better, since text that moves is hard to read.
 */
export function placeCards(
  requests: readonly CardRequest[],
  { bounds, reserved, keepClear, bystanders = [] }: Surroundings,
  before: ReadonlyMap<number, Rect> = new Map(),
): Map<number, Rect> {
  const placed = new Map<number, Rect>();
  const taken = [...reserved];
  const isFree = (rect: Rect): boolean =>
    !taken.some((other) => overlaps(grow(rect, GAP / 2), other));

  for (const request of requests) {
    const { serial, width, height } = request;
    if (width > bounds.width || height > bounds.height) continue;
    const at = request.at ?? { x: bounds.x + bounds.width, y: bounds.y };
    const previous = before.get(serial);
    const others = [...before].filter(([other]) => other !== serial && !placed.has(other));

    const costOf = (rect: Rect): number => {
      const length = distance(at, nearestIn(rect, at));
      if (!request.at) return length + (rect.y - bounds.y) / 100 + (at.x - rect.x);
      const shadow = grow(rect, CLEARANCE);
      const covered = (points: readonly Point[]): number =>
        points.filter((point) => contains(shadow, point)).length;
      const hiding = covered(keepClear) * COVERING_COST + covered(bystanders) * BYSTANDER_COST;
      const evicted = others.filter(([, other]) => overlaps(rect, other)).length;
      const moves = previous && distance(previous, rect) > 1 ? 1 : 0;
      const own = contains(shadow, at) ? COVERING_OWN_COST : 0;
      return length + own + hiding + (moves + evicted) * MOVING_COST;
    };
    const cheapest = (corners: readonly Point[]): Rect | undefined =>
      corners
        .map(({ x, y }) =>
          moveInside({ x: Math.round(x), y: Math.round(y), width, height }, bounds),
        )
        .filter(isFree)
        .map((rect) => ({ rect, cost: costOf(rect) }))
        .sort((a, b) => a.cost - b.cost)[0]?.rect;

    const nearby = request.at ? [previous ?? [], cornersAround(at, request)].flat() : [];
    const rect = cheapest(nearby) ?? cheapest(cornersBeside(taken, bounds, request));
    if (!rect) continue;
    taken.push(rect);
    placed.set(serial, rect);
  }
  return placed;
}

function cornersAround(at: Point, { width, height }: Size): Point[] {
  return REACHES.flatMap((reach) =>
    SIDES.map(([across, down]) => {
      const step = reach / Math.hypot(across, down);
      return {
        x: at.x - width / 2 + across * (step + width / 2),
        y: at.y - height / 2 + down * (step + height / 2),
      };
    }),
  );
}

/** Places that touch an edge or another card, for when the screen is crowded. */
function cornersBeside(taken: readonly Rect[], bounds: Rect, { width, height }: Size): Point[] {
  const [left, top] = [bounds.x, bounds.y];
  const [right, bottom] = [left + bounds.width, top + bounds.height];
  const beside = taken.flatMap((other) => [
    { x: other.x, y: other.y + other.height + GAP },
    { x: other.x, y: other.y - height - GAP },
    ...[other.y, top].flatMap((y) => [
      { x: other.x + other.width + GAP, y },
      { x: other.x - width - GAP, y },
    ]),
  ]);
  return [right, left].flatMap((x) => [top, bottom].map((y) => ({ x, y }))).concat(beside);
}

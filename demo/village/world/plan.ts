// The ground plan that all hamlets share, in metres from the well. x runs east and z south.

export interface Spot {
  readonly x: number;
  readonly z: number;
}

/** A rectangle, by its centre and its size. */
export interface Plot extends Spot {
  readonly width: number;
  readonly depth: number;
}

const plot = (x: number, z: number, width: number, depth: number): Plot => ({ x, z, width, depth });

export const HAMLET = plot(0, 0, 64, 52);
export const SQUARE_RADIUS = 6;
export const WELL = plot(0, 0, 2, 2);
export const POND = plot(21, 17.5, 11, 7);
export const FIELD = plot(-20, 17, 15, 9);
export const ORCHARD = plot(21, -15, 17, 14);
export const SMITHY = plot(7.5, -20.5, 5.5, 3);
export const OUTCROP = plot(27.5, -5.5, 3, 1);
export const DEN: Spot = { x: -26, z: -19 };

export const HOUSES: readonly Plot[] = [
  plot(-7, -10, 6, 3.5),
  plot(7, -9.5, 5, 3.5),
  plot(-15, -5.5, 5, 3.5),
  plot(-6.5, -19, 5, 3.5),
  plot(-11, 7.5, 6, 3.5),
  plot(11, 7.5, 5, 3.5),
  plot(19, 6.5, 6, 3.5),
  plot(7, 17, 5, 3.5),
];

/** Nobody sees through these. */
export const BUILDINGS: readonly Plot[] = [...HOUSES, SMITHY];

/** Nobody walks through these. */
export const OBSTACLES: readonly Plot[] = [...BUILDINGS, WELL, POND, OUTCROP];

export const APPLE_TREES: readonly Spot[] = [-19.5, -15, -10.5].flatMap((z, row) =>
  [15.5, 20.5, 25.5].map((x) => ({ x: x + (row % 2) * 1.5, z })),
);

export const LAMPS: readonly Spot[] = [
  { x: -5, z: -4.5 },
  { x: 5, z: 4.5 },
  { x: 20, z: -2.6 },
  { x: -22, z: 2.8 },
  { x: -2.8, z: 17 },
];

/** The corners of the guards' round, in order. */
export const ROUND: readonly Spot[] = [
  { x: -21, z: 0 },
  { x: -13, z: -14 },
  { x: 1, z: -15 },
  { x: 13, z: -5 },
  { x: 25, z: 1 },
  { x: 14, z: 12 },
  { x: 0, z: 12 },
  { x: -17, z: 11 },
];

/** Whether a spot is inside a plot that was widened by a margin. */
export function isInside(area: Plot, x: number, z: number, margin = 0): boolean {
  return (
    Math.abs(x - area.x) < area.width / 2 + margin && Math.abs(z - area.z) < area.depth / 2 + margin
  );
}

/** A cone that stands on the ground. With few sides it makes a tree, a stone or a crystal. */
export interface Prop {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly height: number;
  readonly sides: number;
  readonly colour: string;
}

export const NIGHT = '#101726';
export const GROUND = { radius: 16, colour: '#2c5548' };

/** Spreads things evenly with no pattern that the eye can see. */
const GOLDEN_ANGLE = 2.39996;

export function spiral(count: number, inner: number, outer: number): { x: number; z: number }[] {
  return Array.from({ length: count }, (_, index) => {
    const reach = inner + (outer - inner) * Math.sqrt((index + 0.5) / count);
    return { x: Math.cos(index * GOLDEN_ANGLE) * reach, z: Math.sin(index * GOLDEN_ANGLE) * reach };
  });
}

export const CRYSTALS: Prop[] = spiral(4, 4, 9).map((at) => ({
  ...at,
  radius: 0.5,
  height: 1.1,
  sides: 4,
  colour: '#c4a1ff',
}));

const stones = spiral(26, 1, 12).map((at, index) => ({
  ...at,
  radius: 0.2 + (index % 3) * 0.1,
  height: 0.25,
  sides: 5,
  colour: index % 2 ? '#5d7680' : '#47805f',
}));

const trees = spiral(55, 12, 15).map((at, index) => ({
  ...at,
  radius: 0.85 + (index % 3) * 0.15,
  height: 2.2 + (index % 4) * 0.4,
  sides: 7,
  colour: ['#2f7a5c', '#256650', '#3c8c63'][index % 3],
}));

export const PROPS: Prop[] = [...stones, ...CRYSTALS, ...trees];

import { expect, it } from 'vitest';
import { KdTree } from '../../runtime/sensors/kd-tree.ts';

const SIZE = 20_000;
const LAYOUTS: Record<string, (at: number) => number[]> = {
  'a sorted line': (at) => [at, 0, 0],
  'a ring': (at) => [Math.cos((at / SIZE) * 2 * Math.PI), 0, Math.sin((at / SIZE) * 2 * Math.PI)],
  'a lattice': (at) => [at % 100, Math.floor(at / 100), 0],
  'one spot': () => [1, 1, 1],
  'two spots': (at) => [at % 10 === 0 ? 0 : 1, 0, 0],
  'ever wider gaps': (at) => [1.03 ** at, 0, 0],
};

it.each(Object.keys(LAYOUTS))('the tree over %s is shallow and loses no point', (name) => {
  const tree = new KdTree();
  const points = new Float64Array(SIZE * 4);
  for (let at = 0; at < SIZE; at++) points.set([...LAYOUTS[name](at), at], at * 4);
  tree.build(points, SIZE);

  const ranks = new Set<number>();
  const depthOf = (node: number): number => {
    const child = tree.children[node];
    if (child !== 0) return 1 + Math.max(depthOf(child), depthOf(child + 1));
    for (let at = tree.starts[node]; at < tree.ends[node]; at++) ranks.add(tree.points[at * 4 + 3]);
    return 0;
  };
  expect(depthOf(0)).toBeLessThanOrEqual(Math.log(SIZE / 32) / Math.log(4 / 3) + 1);
  expect(ranks.size).toBe(SIZE);
});

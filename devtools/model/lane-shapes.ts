import { ABSENT, numberOf, type Extent, type Lane } from '../../runtime/history/lanes.ts';
import { countBelow } from '../../runtime/history/table.ts';
import type { KeyInfo } from '../../runtime/protocol/world-view.ts';
import type { Range } from './time-window.ts';

/** A stretch of ticks laid over some pixels. */
export interface Scale extends Range {
  readonly width: number;
}

/** One entry, or all those that share a pixel. */
export interface Run {
  readonly left: number;
  readonly right: number;
  readonly first: number;
  readonly last: number;
}

export function xOf({ from, to, width }: Scale, tick: number): number {
  return ((tick - from) / (to - from)) * width;
}

export function tickOf({ from, to, width }: Scale, x: number): number {
  return from + (x / width) * (to - from);
}

/** A lane's entries before `end`, as at most two runs a pixel, however many entries there are. */
export function runsOf(lane: Lane, scale: Scale, end = Infinity): Run[] {
  const { ticks } = lane;
  const count = countBelow(lane.ids, end);
  const edge = (index: number): number => {
    const tick = index < count ? ticks[index] : lane.lastTick + 1;
    return Math.min(scale.width, Math.max(0, xOf(scale, tick)));
  };
  const runs: Run[] = [];
  let first = Math.max(0, Math.min(count - 1, lane.indexAt(scale.from)));
  while (first < count && ticks[first] < scale.to) {
    const left = edge(first);
    const pixelEnd = tickOf(scale, Math.floor(left) + 1);
    // The last entry to start in this pixel reaches beyond it, and so is a run of its own.
    const last = Math.max(first, countBelow(ticks, pixelEnd, count) - 2);
    runs.push({ left, right: edge(last + 1), first, last });
    first = last + 1;
  }
  return runs;
}

export function isPlotted(key: KeyInfo | undefined): boolean {
  return key?.type === 'int' || key?.type === 'float' || key?.type === 'vector3';
}

export interface Plot extends Extent {
  /** An SVG path for each axis. It breaks wherever there is no finite number. */
  readonly paths: readonly string[];
}

/** Numbers as steps. The scale takes in the key's declared range, and whatever lies outside it. */
export function plotOf(lane: Lane, runs: readonly Run[], key: KeyInfo, height: number): Plot {
  const axes = key.type === 'vector3' ? [0, 1, 2] : [0];
  const extents = axes.map((axis) =>
    lane.extent(runs[0]?.first ?? 0, runs.at(-1)?.last ?? -1, axis),
  );
  const least = Math.min(key.range?.[0] ?? Infinity, ...extents.map((one) => one.least));
  const most = Math.max(key.range?.[1] ?? -Infinity, ...extents.map((one) => one.most));
  // Halved, because the distance between two doubles can overflow.
  const yOf = (number: number): number =>
    height * (most === least ? 0.5 : (most / 2 - number / 2) / (most / 2 - least / 2));
  const paths = axes.map((axis) =>
    stepPath(runs, ({ first, last }) => {
      const level = numberOf(lane.values[last], axis);
      if (first === last) return Number.isFinite(level) ? [yOf(level)] : [];
      const extent = lane.extent(first, last, axis);
      return [extent.least, extent.most, level].filter(Number.isFinite).map(yOf);
    }),
  );
  return { least, most, paths };
}

/** Values that are no numbers as steps, with a level for each one that is in view. */
export function levelPath(lane: Lane, runs: readonly Run[], key: KeyInfo, height: number): string {
  const seen = new Set(
    key.type === 'bool' ? [false, true] : runs.map(({ last }) => lane.values[last]),
  );
  const levels = [...seen].filter((value) => value !== undefined && value !== ABSENT);
  levels.sort((one, other) => (String(one as string) < String(other as string) ? -1 : 1));
  return stepPath(runs, ({ last }) => {
    const level = levels.indexOf(lane.values[last] as never);
    return level < 0
      ? []
      : [height * (levels.length === 1 ? 0.5 : 1 - level / (levels.length - 1))];
  });
}

function stepPath(runs: readonly Run[], heightsOf: (run: Run) => number[]): string {
  const round = (number: number): number => Math.round(number * 10) / 10;
  let path = '';
  let isDrawing = false;
  for (const run of runs) {
    const heights = heightsOf(run);
    if (!isDrawing && heights.length > 0) path += `M${round(run.left)} ${round(heights[0])}`;
    isDrawing = heights.length > 0;
    for (const y of heights) path += `V${round(y)}`;
    if (isDrawing) path += `H${round(run.right)}`;
  }
  return path;
}

import type { Measurement } from './measure.ts';

/** One process of a suite. */
export interface Entry {
  readonly label: string;
  /** The module under test/bench, its export, and what that is called with. */
  readonly run: readonly [module: string, name: string, ...parameters: unknown[]];
  /** How many units of work one step is. */
  readonly units: number;
  /** Entries of one workload must compute the same thing. By default, all of a suite's are. */
  readonly workload?: string;
}

/** A goal: the time of one entry over that of another, or the garbage of one. */
export type Target =
  | {
      readonly slower: string;
      readonly than: string;
      readonly atLeast?: number;
      readonly atMost?: number;
    }
  | { readonly noGarbage: string };

export interface Suite {
  readonly name: string;
  readonly title: string;
  readonly unit: string;
  readonly entries: readonly Entry[];
  readonly targets: readonly Target[];
}

/** One object for each agent would be far more. This allows for the step's own few numbers. */
const NO_GARBAGE_BYTES = 1024;

/** A line that says how a target came out, and whether it was met. */
export function judge(target: Target, rounds: Map<string, Measurement[]>): [string, boolean] {
  if ('noGarbage' in target) {
    const bytes = median(rounds.get(target.noGarbage)!.map((one) => one.garbageBytesPerStep));
    return [`${target.noGarbage}: ${bytes} bytes of garbage a step`, bytes < NO_GARBAGE_BYTES];
  }
  const { slower, than, atLeast = 0, atMost = Infinity } = target;
  const ratios = rounds.get(slower)!.map(({ mean }, round) => mean / rounds.get(than)![round].mean);
  const ratio = median(ratios);
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const goal = atLeast > 0 ? `at least ${atLeast}` : `at most ${atMost}`;
  const line = `${slower} / ${than} = ${ratio.toFixed(2)} (${range}; goal: ${goal})`;
  return [line, ratio >= atLeast && ratio <= atMost];
}

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((one, other) => one - other)[numbers.length >> 1];
}

import { percentile, type Measurement } from '../measure.ts';
import { limit, type Claim, type Suite, type Target } from '../suite.ts';

/** Each entry's measurement, by label. */
export type Round = ReadonlyMap<string, Measurement>;

export interface Verdict {
  readonly line: string;
  /** Undefined for a figure that has no goal. */
  readonly met: boolean | undefined;
}

/** One object for each agent would be far more. This allows for the step's own few numbers. */
const NO_GARBAGE_BYTES = 1024;

function format(number: number): string {
  return number.toLocaleString('en', { maximumFractionDigits: Math.abs(number) < 100 ? 2 : 0 });
}

function claimOf(target: Target): Claim {
  if ('says' in target) return target;
  if ('noGarbage' in target) {
    const claim = limit(target.noGarbage, 'garbage', { atMost: NO_GARBAGE_BYTES });
    return { ...claim, says: `${target.noGarbage}: bytes of garbage a step` };
  }
  const { slower, than, figure, ...bounds } = target;
  return {
    says: `${slower} / ${than}${figure ? `, ${figure}` : ''}`,
    value: (of) => of(slower)[figure ?? 'mean'] / of(than)[figure ?? 'mean'],
    ...bounds,
  };
}

/** A ratio is taken within each round, and the median round is judged. */
export function judge(target: Target, rounds: readonly Round[]): Verdict {
  const { says, value, atLeast, atMost } = claimOf(target);
  const values = rounds.map((round) => value((label) => round.get(label)!));
  const middle = percentile(values, 0.5);
  const notes = [
    values.length > 1 && `${format(Math.min(...values))} to ${format(Math.max(...values))}`,
    atLeast !== undefined && `goal: at least ${format(atLeast)}`,
    atMost !== undefined && `goal: at most ${format(atMost)}`,
  ].filter(Boolean);
  const hasGoal = (atLeast ?? atMost) !== undefined;
  return {
    line: `${says} = ${format(middle)}${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`,
    met: hasGoal ? middle >= (atLeast ?? -Infinity) && middle <= (atMost ?? Infinity) : undefined,
  };
}

/** A line for each entry, with the median round's figures. */
export function describeEntries({ entries, unit }: Suite, rounds: readonly Round[]): string[] {
  const width = Math.max(...entries.map(({ label }) => label.length)) + 2;
  return entries.map((entry) => {
    const all = rounds.map((round) => round.get(entry.label)!);
    const figure = (name: string): number =>
      percentile(
        all.map((one) => one[name]),
        0.5,
      );
    const units = 'units' in entry ? entry.units : undefined;
    const time = (name: string): string => (figure(name) / units!).toFixed(1).padStart(9);
    const figures = units
      ? `${time('mean')} ns per ${unit} ${time('median')} in the median step`
      : Object.keys(all[0])
          .filter((name) => name !== 'checksum')
          .map((name) => `${name} ${format(figure(name))}`)
          .join('; ');
    return entry.label.padEnd(width) + figures;
  });
}

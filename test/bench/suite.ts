import type { Shape } from './boards/shape.ts';
import type { Hosts } from './harness/hosts.ts';
import type { Measurement } from './measure.ts';

export interface Settings {
  readonly agents: number;
  readonly shape: Shape;
  /** How many events the panel is given. The other histories are fixed parts of that. */
  readonly events: number;
  /** The game time of the long run. */
  readonly minutes: number;
}

/** How a module is bundled. */
export interface Flavour {
  readonly shape?: Shape;
  /** `untraced` has the engine's tracer calls taken out. `development` is the peers' NODE_ENV. */
  readonly build?: 'untraced' | 'development';
}

interface Labelled {
  readonly label: string;
  /** Entries of one workload must compute the same thing. By default, all of a suite's are. */
  readonly workload?: string;
}

/** One process or page of a suite. */
export interface Entry extends Labelled, Flavour {
  /** The module under test/bench, its export, and what that is called with. */
  readonly run: readonly [module: string, name: string, ...parameters: unknown[]];
  /** How many units of work one step is. Without it, all of the entry's figures are printed. */
  readonly units?: number;
}

/** An entry that is measured from outside. */
export interface Probe extends Labelled {
  measure(hosts: Hosts): Promise<Measurement>;
}

/** With neither bound, a figure is only printed. */
export interface Bounds {
  readonly atLeast?: number;
  readonly atMost?: number;
}

/** Any figure that follows from one round's measurements, which are looked up by label. */
export interface Claim extends Bounds {
  readonly says: string;
  value(this: void, of: (label: string) => Measurement): number;
}

/** A goal: a figure of one entry over that of another, by default the mean time; garbage; or a claim. */
export type Target =
  | (Bounds & { readonly slower: string; readonly than: string; readonly figure?: string })
  | { readonly noGarbage: string }
  | Claim;

export interface Suite {
  readonly name: string;
  readonly title: string;
  readonly unit?: string;
  readonly entries: readonly (Entry | Probe)[];
  readonly targets: readonly Target[];
  /** Unless the command says otherwise. */
  readonly rounds?: number;
  /** It needs a page, whatever the command says. */
  readonly needsPage?: boolean;
  /** It runs only when it is asked for by name. */
  readonly isSlow?: boolean;
}

/** Ten times the agents, keys or history may cost this many times as much. */
export const GROWTH = 15;

/** A goal for one figure of one entry. */
export function limit(label: string, figure: string, bounds: Bounds): Claim {
  return { says: `${label}: ${figure}`, value: (of) => of(label)[figure], ...bounds };
}

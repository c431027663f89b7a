import type { DetailField } from '../agents/details.ts';

// What a utility set tells the debugger. Readers go by these names, and recordings hold them.
//
// A set keeps one detail for each agent: its score table. The subject is 0, or counts up if one
// agent runs the same set several times at once.
//
// Freshness: the choice, the vetoes and the cooldowns are those of the agent's latest decision. The
// numbers are from the decision at `time`, which is less than REFRESH_SECONDS before the latest one
// unless none of them has moved since. The table stays in force while the set is not running, so
// look for the set's name among the agent's running actions.

/** The name of every utility set's schema. Sets differ in their definitions. */
export const UTILITY_SCHEMA = 'utility';

/** A table whose numbers alone have moved is written again after this long. */
export const REFRESH_SECONDS = 1;

/** The schema's `definition`. */
export interface UtilityDefinition {
  /** Also the name of the set's action. */
  readonly name: string;
  readonly pick: 'best' | 'weighted';
  /** The running option's score counts `1 + commitment` times. */
  readonly commitment: number;
  /** Seconds between decisions. Null for a set that decides only as it starts. */
  readonly interval: number | null;
  readonly options: readonly OptionDefinition[];
}

export interface OptionDefinition {
  readonly name: string;
  /** The name of the action that it runs. */
  readonly action: string;
  /** The score is this times the weighted geometric mean of the factors. */
  readonly weight: number;
  /** Seconds for which it is left out after its action ends. Null for ever. */
  readonly cooldown: number | null;
  readonly factors: readonly FactorDefinition[];
}

/** One consideration. */
export interface FactorDefinition {
  /** The name that it was given, or else that of its key, condition or sensor. */
  readonly name: string;
  /** Its number in the whole set, which its fields' names end in. */
  readonly index: number;
  /** The key that it reads, whose last writer leads on to a sensor. Absent if it asks a sensor. */
  readonly key?: string;
  /** The name of the shared board that holds the key. Absent for the agent's own board. */
  readonly shared?: string;
  /** The inputs that map to 0 and to 1. Absent if the input goes to the curve as it is. */
  readonly range?: readonly [number, number];
  /** How the curve reads: `linear`, `power 2`, a function's name, or `custom`. */
  readonly curve: string;
  /** Its weight in the mean. */
  readonly weight: number;
  /** Stands in for an unset input. Absent if that is a veto. */
  readonly fallback?: number;
}

/** The fields that every table starts with. */
export const UTILITY_FIELDS: readonly DetailField[] = [
  // The `ai.time` of the decision.
  { name: 'time' },
  // The index of the factor that moved most in favour of a new choice, or -1. If it reads a key,
  // the detail's event follows from that key's last change.
  { name: 'cause' },
  // The place of the chosen option, or -1 if none could run.
  { name: 'chosen' },
  // The place of the option that was running, and so had the commitment bonus, or -1.
  { name: 'committed' },
];

/** Then come these for each factor, named with its index: `input0`, `factor0`, `input1`… */
export const FACTOR_FIELDS = [
  // As it was read. NaN if it was unset or NaN.
  'input',
  // From 0 to 1, after the fallback, the range and the curve. 0 is a veto.
  'factor',
] as const;

/** Then each of these for all options, named with their places: `score0`, `score1`… `readyAt0`… */
export const OPTION_FIELDS = [
  // Before the bonus and the luck. 0 if it is vetoed, or has no weight.
  'score',
  // The `ai.time` at which its cooldown ends, or 0 if it is not cooling down. A set with no
  // cooldowns may leave it out.
  'readyAt',
  // What a weighted pick multiplies the score by, drawn as the set starts. 1 or absent for `best`.
  'luck',
] as const;

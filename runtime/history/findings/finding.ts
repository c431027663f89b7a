import type { Entity } from '../../values/value-type.ts';
import type { EventId } from '../trace-event.ts';

/** The kinds of finding that every game gets. */
export const FINDING_KINDS = [
  'dangling-entity',
  'not-a-number',
  'out-of-range',
  'competing-writers',
  'flapping',
  'observer-wrote',
  'unset-place-read',
  'stuck-failing',
  'error',
] as const;

export type FindingKind = (typeof FINDING_KINDS)[number];

/** A recorded event that shows a symptom. */
export interface Evidence {
  /** It lies in a keyframe, where no event decodes, if the symptom is older than what was read. */
  readonly id: EventId;
  readonly tick: number;
  readonly label: string;
}

/** One symptom on one board and key, over one unbroken span of ticks. */
export interface Finding {
  /** It stays the same while the finding grows. */
  readonly id: string;
  /** A `FindingKind`, or the name of one of the game's own. */
  readonly kind: FindingKind | (string & {});
  /** The agent. Undefined for a shared board, and for an error that is no one agent's. */
  readonly entity: Entity | undefined;
  /** The key or the variable. Undefined for actions, errors and the game's own kinds. */
  readonly key: string | undefined;
  /** Ticks, both included. */
  readonly from: number;
  readonly to: number;
  /** How many times it happened or, for a state, how many ticks it lasted. */
  readonly count: number;
  /** Whether the span may still grow. */
  readonly ongoing: boolean;
  /** The serial and the name of the agent or the shared board; 0 and empty if there is none. */
  readonly serial: number;
  readonly name: string;
  /** The scopes that lead to a variable. Undefined for anything but a variable. */
  readonly scope: readonly string[] | undefined;
  /** The key, the actions, the culprit or the condition, in the same words for every agent. */
  readonly about: string;
  /** One sentence, which leaves out the board's name. */
  readonly message: string;
  /** The first is the moment to jump to. */
  readonly evidence: readonly Evidence[];
}

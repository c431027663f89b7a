import type { KeyAddress, Verdict } from '../../../runtime/protocol/decisions/parts.ts';
import { quoted, type Phrase } from '../phrase.ts';

/** One thing that keeps an action from running, or lets it run. */
export interface Reason {
  readonly phrases: readonly Phrase[];
  /** The key behind it, from which the question goes on. */
  readonly reads?: KeyAddress;
  /** The action whose last end is behind it. */
  readonly ended?: string;
}

export function because(...phrases: Phrase[]): Reason {
  return { phrases };
}

/** A condition between some words, which leads on to its key. */
export function conditionReason(before: string, verdict: Verdict, ...after: Phrase[]): Reason {
  return { phrases: [before, quoted(verdict.label), ...after], reads: verdict };
}

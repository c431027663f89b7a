// docs/findings.md states each of these. Waits are counted in the agent's own turns as well as in
// seconds, so that a governor neither hides a symptom nor makes one.

/** How many times in a row something must happen to be a pattern. */
export const REPEATS = 8;
/** The turns that an agent gets in which to react. */
export const TURNS = 2;
/** A value or an action that lasts no longer than this, in seconds, was short-lived. */
export const BRIEF_SECONDS = 0.25;
/** An action must go on failing for this many seconds. */
export const STUCK_SECONDS = 0.5;
/** Seconds without a repeat, after which a span has ended. */
export const QUIET_SECONDS = 1;
/** How many ended findings are kept for each kind and key. */
export const MOST_ENDED = 10_000;

export const DAY_SECONDS = 120;
/** The time of day at which a village begins: 0 is midnight and 0.5 noon. */
export const FIRST_MORNING = 0.34;

/** The time of day after this many seconds, from 0 to 1. */
export function clockAt(seconds: number): number {
  return (FIRST_MORNING + seconds / DAY_SECONDS) % 1;
}

export function isNight(clock: number): boolean {
  return clock < 0.2 || clock > 0.86;
}

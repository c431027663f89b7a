// The places of the states in NODE_STATES, as constants that the bundler turns into literals.

export const IDLE = 0;
export const RUNNING = 1;
export const SUCCEEDED = 2;
export const FAILED = 3;
export const ABORTED = 4;
export const BLOCKED = 5;
export const INTERRUPTED = 6;

/** How long a test waits for any one thing, in milliseconds. Only a test that fails waits so long. */
export const PATIENCE = 60_000;

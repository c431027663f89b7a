/** Enough frames to get from deep in a write out to the game's own code. */
const FRAMES = 16;

/**
 * The stack as text, for the debugger's links to source lines. Text holds on to no function of a
 * module that is hot-reloaded, as an `Error` would.
 */
export function callStack(): string {
  const errors = Error as { stackTraceLimit?: number };
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = FRAMES;
  const { stack = '' } = new Error('site');
  errors.stackTraceLimit = limit;
  return stack;
}

/** A trace that cannot be read: damaged, or of another version. */
export class TraceError extends Error {
  override readonly name = 'TraceError';
}

/** Throws unless the trace is as it must be. `what` names the part that is checked. */
export function expectSound(sound: unknown, what: string): asserts sound {
  if (!sound) throw new TraceError(`The trace is damaged: ${what} is not valid.`);
}

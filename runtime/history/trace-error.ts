/** A trace that cannot be read: damaged, too large, or of another version. */
export class TraceError extends Error {
  override readonly name = 'TraceError';
}

/** Throws if an amount is past its limit. `what` is what is counted, in the plural. */
export function expectAtMost(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  throw new TraceError(
    `The trace is too large: it has ${amount} ${what}, and the limit is ${limit}.`,
  );
}

/** Throws unless the trace is as it must be. `what` names the part that is checked. */
export function expectSound(sound: unknown, what: string): asserts sound {
  if (!sound) throw new TraceError(`The trace is damaged: ${what} is not valid.`);
}

/** A stretch of a condition's text: from `start` up to, but without, `end`. */
export interface Extent {
  readonly start: number;
  readonly end: number;
}

/** A mistake in a condition. `text.slice(from, to)` is the part at fault. */
export class ConditionError extends Error {
  override readonly name = 'ConditionError';
  readonly from: number;
  readonly to: number;

  constructor(message: string, { start, end }: Extent) {
    super(message);
    this.from = start;
    this.to = end;
  }
}

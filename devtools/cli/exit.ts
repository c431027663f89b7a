/** As with `diff`, 1 is an answer and 2 is trouble. */
export const Exit = { clean: 0, found: 1, error: 2 } as const;

/** An error whose message goes on over more lines. */
export class Failure extends Error {
  readonly more: readonly string[];

  constructor(message: string, ...more: string[]) {
    super(message);
    this.more = more;
  }
}

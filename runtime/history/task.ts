/** Long work that yields its progress, from 0 to 1, so that a view can spread it over frames. */
export type Task<Result> = Generator<number, Result, void>;

/** Runs a task to its end. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

import { useLayoutEffect, useMemo, type Inputs } from 'preact/hooks';
import type { Task } from '../../runtime/history/task.ts';
import { Job } from '../model/job.ts';

/** Runs a task over frames. It is cancelled when the inputs change or the component goes. */
export function useTask<Result>(start: () => Task<Result>, inputs: Inputs): Job<Result> {
  const job = useMemo(() => new Job(start()), inputs);
  useLayoutEffect(() => () => job.cancel(), [job]);
  return job;
}

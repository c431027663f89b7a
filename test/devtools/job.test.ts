import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Job } from '../../devtools/model/job.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a job waits between its slices for as long as it is told to rest', () => {
  let slices = 0;
  let rest = 100;
  function* task() {
    while (++slices < 4) {
      // Longer than a slice may take.
      vi.spyOn(performance, 'now').mockReturnValue(slices * 1000);
      yield slices / 4;
    }
  }
  const job = new Job(task(), undefined, () => rest);
  vi.advanceTimersByTime(99);
  expect(slices).toBe(1);
  rest = 0;
  vi.advanceTimersByTime(10);
  expect([slices, job.state.value]).toEqual([4, 'done']);
});

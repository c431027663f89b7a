import { effect, signal, untracked } from '@preact/signals';
import type { Lane } from '../../runtime/history/lanes.ts';
import type { Segment } from '../../runtime/history/segment.ts';
import type { Task } from '../../runtime/history/task.ts';
import { Job } from './job.ts';
import type { TraceReader } from './trace-reader.ts';

/** Keeps some lanes up with a history, a slice at a time. */
export class LaneReader {
  readonly dispose: () => void;
  readonly #job = signal<Job<void>>();

  constructor({ history, latest }: TraceReader, lanesOf: () => readonly Lane[]) {
    this.dispose = effect(() => {
      if (latest.value === undefined) return undefined;
      const lanes = lanesOf();
      const job = untracked(() => new Job(update(lanes, history.segments)));
      this.#job.value = job;
      return () => job.cancel();
    });
  }

  /** Reading it subscribes to each slice. */
  get progress(): number | undefined {
    return this.#job.value?.progress.value;
  }
}

function* update(lanes: readonly Lane[], segments: readonly Segment[]): Task<void> {
  for (const [index, lane] of lanes.entries()) {
    for (const progress of lane.update(segments)) yield (index + progress) / lanes.length;
  }
}

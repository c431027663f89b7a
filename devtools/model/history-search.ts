import { signal, type Signal } from '@preact/signals';
import { ConditionSweep, type AgentSpan } from '../../runtime/history/find.ts';
import type { History } from '../../runtime/history/history.ts';
import type { Task } from '../../runtime/history/task.ts';
import type { Condition } from '../../runtime/query/condition.ts';
import { Job } from './job.ts';

/** One search, over the ticks that were held when it began. */
export interface Search {
  readonly condition: Condition;
  readonly job: Job<AgentSpan[]>;
  readonly from: number;
  readonly to: number;
}

/** Finds when a condition held, a slice at a time. */
export class HistorySearch {
  readonly current: Signal<Search | undefined> = signal();
  readonly #history: History;

  constructor(history: History) {
    this.#history = history;
  }

  start(condition: Condition): void {
    this.dispose();
    const { firstTick: from, lastTick: to } = this.#history;
    this.current.value = { condition, from, to, job: new Job(spansOf(this.#history, condition)) };
  }

  close(): void {
    this.dispose();
    this.current.value = undefined;
  }

  dispose(): void {
    this.current.peek()?.job.cancel();
  }
}

function* spansOf(history: History, condition: Condition): Task<AgentSpan[]> {
  const sweep = new ConditionSweep(condition);
  yield* sweep.advance(history.segments);
  return sweep.spans();
}

import { batch, signal, type Signal } from '@preact/signals';
import type { Task } from '../../runtime/history/task.ts';
import { messageOf } from '../../runtime/values/describe.ts';

/** How long a job may keep the thread, which a panel in the page shares with the game. */
const SLICE_MS = 6;

/** Runs a task in slices, so that frames are drawn between them. The first slice runs at once. */
export class Job<Result> {
  readonly state: Signal<'running' | 'done' | 'failed' | 'cancelled'> = signal('running');
  /** From 0 to 1. */
  readonly progress: Signal<number> = signal(0);
  readonly result: Signal<Result | undefined> = signal();
  readonly error: Signal<string | undefined> = signal();
  readonly #task: Task<Result>;
  readonly #onDone: ((result: Result) => void) | undefined;
  readonly #rest: (() => number) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `rest` gives the milliseconds to wait before the next slice. */
  constructor(task: Task<Result>, onDone?: (result: Result) => void, rest?: () => number) {
    this.#rest = rest;
    this.#task = task;
    this.#onDone = onDone;
    this.#work();
  }

  cancel(): void {
    clearTimeout(this.#timer);
    if (this.state.peek() === 'running') this.state.value = 'cancelled';
  }

  #work(): void {
    batch(() => {
      const step = this.#slice();
      if (step === undefined) return;
      if (step.done) {
        this.progress.value = 1;
        this.result.value = step.value;
        this.state.value = 'done';
        this.#onDone?.(step.value);
      } else {
        this.progress.value = step.value;
        this.#timer = setTimeout(() => this.#work(), this.#rest?.());
      }
    });
  }

  #slice(): IteratorResult<number, Result> | undefined {
    const deadline = performance.now() + SLICE_MS;
    try {
      let step = this.#task.next();
      while (!step.done && performance.now() < deadline) step = this.#task.next();
      return step;
    } catch (error) {
      this.error.value = messageOf(error);
      this.state.value = 'failed';
      return undefined;
    }
  }
}

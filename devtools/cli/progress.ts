import type { Task } from '../../runtime/history/task.ts';
import { plain, tell } from './terminal.ts';

/** Work that is done sooner shows nothing. */
const PATIENCE_MS = 1000;

/** Shows on standard error how far some work is: in place on a terminal, and by tenths in a log. */
export class Progress {
  readonly #label: string;
  readonly #from: number;
  #shown: number | undefined;

  /** With `wanted` undefined, it shows once the work proves long. */
  constructor(label: string, wanted: boolean | undefined) {
    this.#label = label;
    this.#from = wanted === undefined ? performance.now() + PATIENCE_MS : wanted ? 0 : Infinity;
  }

  readonly show = (fraction: number): void => {
    const { stderr } = process;
    const percent = stderr.isTTY ? Math.floor(fraction * 100) : Math.floor(fraction * 10) * 10;
    if (percent === this.#shown || performance.now() < this.#from) return;
    this.#shown = percent;
    // The number comes first and the line is cut, since one that wraps cannot be written over.
    const line = plain(`${String(percent).padStart(3)}% ${this.#label}`);
    if (stderr.isTTY) stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}`);
    else tell(line);
  };

  end(): void {
    if (this.#shown !== undefined && process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }

  /** Runs a task to its end. */
  follow<Result>(task: Task<Result>): Result {
    try {
      for (;;) {
        const step = task.next();
        this.show(step.done ? 1 : step.value);
        if (step.done) return step.value;
      }
    } finally {
      this.end();
    }
  }
}

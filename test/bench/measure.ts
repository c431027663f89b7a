/** One way of doing a workload. */
export interface Contender {
  /** Work that is not timed, such as the game moving its things. */
  prepare?(): void;
  step(): void;
  /** Sums up what the steps so far computed. All contenders of a suite must agree on it. */
  checksum(): number;
}

/**
 * Figures by name. A contender's are its `checksum`; the `mean` and `median` nanoseconds of a step,
 * of which the mean includes rare costs such as keyframes and collections; the `bytes` that it holds
 * once it is set up; and on request its `garbage`, in bytes a step.
 */
export type Measurement = Readonly<Record<string, number>>;

/** What Node and Chromium each do in their own way. */
export interface Heap {
  /** With the contents of array buffers. */
  usedBytes(): number;
  garbagePerCall(work: () => void, calls: number): number;
}

export interface Order {
  /** A bundle, one of its exports, and what that is called with. */
  readonly url: string;
  readonly name: string;
  readonly parameters: readonly unknown[];
  readonly wantsGarbage: boolean;
}

/** An export makes a contender, or else takes figures of its own. */
type Export = (...parameters: unknown[]) => Contender | Promise<Measurement>;

const CHECKED_STEPS = 5;
const WARM_UP_MILLISECONDS = 500;
const TIMED_MILLISECONDS = 600;
const LEAST_TIMED_STEPS = 5;

export async function carryOut(order: Order, heap: Heap): Promise<Measurement> {
  const module = (await import(/* @vite-ignore */ order.url)) as Record<string, Export>;
  const liveBytes = (): number => {
    // Array buffers are swept only after the collection that finds them dead.
    gc!();
    gc!();
    return heap.usedBytes();
  };
  const before = liveBytes();
  const contender = module[order.name](...order.parameters);
  if (contender instanceof Promise) return contender;

  const advance = (): void => {
    contender.prepare?.();
    contender.step();
  };
  let checksum = 0;
  for (let step = 0; step < CHECKED_STEPS; step++) {
    advance();
    checksum = (Math.imul(checksum, 31) + contender.checksum()) | 0;
  }
  const bytes = liveBytes() - before;
  timeSteps(contender, WARM_UP_MILLISECONDS, 0);
  const times = timeSteps(contender, TIMED_MILLISECONDS, LEAST_TIMED_STEPS);
  const figures = { checksum, mean: mean(times), median: percentile(times, 0.5), bytes };
  if (!order.wantsGarbage) return figures;
  return { ...figures, garbage: heap.garbagePerCall(advance, Math.ceil(times.length / 6)) };
}

/** The nanoseconds of each step. */
export function timeSteps(
  contender: Omit<Contender, 'checksum'>,
  milliseconds: number,
  leastSteps: number,
): number[] {
  const times: number[] = [];
  const end = performance.now() + milliseconds;
  while (times.length < leastSteps || performance.now() < end) {
    contender.prepare?.();
    const start = performance.now();
    contender.step();
    times.push((performance.now() - start) * 1e6);
  }
  return times;
}

export function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number) / numbers.length;
}

export function percentile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((one, other) => one - other)[Math.floor(numbers.length * share)];
}

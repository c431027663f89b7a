import { garbagePerCall } from '../support/garbage.ts';

/** One way of doing a workload. */
export interface Contender {
  /** Work that is not timed, such as the game moving its things. */
  prepare?(): void;
  step(): void;
  /** Sums up what the steps so far computed. All contenders of a suite must agree on it. */
  checksum(): number;
}

export interface Measurement {
  /** The median time of a step. */
  readonly median: number;
  /** The mean, which includes rare costs such as keyframes and collections. */
  readonly mean: number;
  readonly checksum: number;
  readonly garbageBytesPerStep: number;
}

const CHECKED_STEPS = 5;
const WARM_UP_MILLISECONDS = 900;
const TIMED_MILLISECONDS = 900;
const LEAST_TIMED_STEPS = 9;

/** Times a contender, in nanoseconds a step. */
export function measure(contender: Contender): Measurement {
  const advance = (): void => {
    contender.prepare?.();
    contender.step();
  };
  let checksum = 0;
  for (let step = 0; step < CHECKED_STEPS; step++) {
    advance();
    checksum = (Math.imul(checksum, 31) + contender.checksum()) | 0;
  }
  timeSteps(contender, WARM_UP_MILLISECONDS, 0);
  const times = timeSteps(contender, TIMED_MILLISECONDS, LEAST_TIMED_STEPS);
  return {
    median: times.sort((one, other) => one - other)[times.length >> 1],
    mean: times.reduce((sum, time) => sum + time) / times.length,
    checksum,
    garbageBytesPerStep: garbagePerCall(advance, Math.ceil(times.length / 6)),
  };
}

function timeSteps(contender: Contender, milliseconds: number, leastSteps: number): number[] {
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

/** The variant of the workload. It is compiled into each contender, as a game's keys are. */
export interface Shape {
  /** 4, or 16 and more. */
  readonly keys: number;
  readonly changes: 'random' | 'predictable';
  /** Whether there are several kinds, and agents come and go. */
  readonly mixed: boolean;
}

export const STANDARD_SHAPE: Shape = { keys: 16, changes: 'random', mixed: false };

/** The reads and writes of one agent's turn. */
export function operationsOf({ keys }: Shape): number {
  return keys === 4 ? 8 : 14;
}

export function describeShape({ keys, changes }: Shape, agents: number): string {
  return `${agents.toLocaleString('en')} agents, ${keys} keys, ${changes} changes`;
}

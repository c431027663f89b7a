import type { Agent, Value } from 'boardsight';
import { STEP_SECONDS, type Village } from '../../demo/village/create-village.ts';

export function run(village: Village, seconds: number, afterStep?: () => void): void {
  for (let step = 0; step < seconds / STEP_SECONDS; step++) {
    village.step();
    afterStep?.();
  }
}

/** Steps until something is true, and throws if it never is. */
export function runUntil(village: Village, isDone: () => boolean, seconds = 120): void {
  const end = village.ai.time + seconds;
  while (!isDone()) {
    if (village.ai.time > end) throw new Error(`Not within ${seconds} s: ${String(isDone)}`);
    village.step();
  }
}

export function agentsOf({ ai }: Village, kind: string): Agent[] {
  return [...ai.agents].filter((agent) => agent.kind.name === kind);
}

export function read({ board }: Agent, key: string): Value | undefined {
  return board.get(board.layout.key(key));
}

/** Every value and version of every board. */
export function boardsOf({ ai, watch }: Village): unknown[] {
  const boards = [watch.values, ...[...ai.agents].map((agent) => agent.board)];
  return boards.map((board) =>
    board.layout.list.map((key) => [key.name, board.get(key), board.versionOf(key)]),
  );
}

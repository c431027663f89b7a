import type { FlatNode } from './flat-tree.ts';
import { IDLE, RUNNING } from './states.ts';
import type { TreeRun } from './tree-run.ts';

/**
 * For a node that was passed over and would now let its child run: if a selector has gone on to a
 * lower branch, aborts that, and has the selector try the node's branch again in this turn.
 */
export function preempt(run: TreeRun, node: FlatNode, reason: number): void {
  let branch = node;
  while (branch.parent !== null && run.markAt(branch.parent.index) !== RUNNING)
    branch = branch.parent;
  const { parent } = branch;
  if (parent?.type !== 'selector') return;
  if (branch.end === parent.end || run.markAt(branch.end) === IDLE) return;
  // Another condition or a cooldown may still bar the way, and the lower branch then keeps going.
  if (run.foresee(branch) === 'failed') return;

  run.halt(branch.end, parent.end, reason);
  run.forget(branch.index, parent.end);
  run.laneOf(branch).point(branch, 'enter', reason);
}

import type { Status } from '../../agents/action.ts';
import type { FlatNode } from './flat-tree.ts';
import type { Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

/** Keeps a counter a small integer. */
const COUNT_MASK = 0xff_ffff;

/** The rules of a leaf, which runs an action. */
export const TASK: Rules = {
  enter(run, node, delta) {
    run.tasksStarted = (run.tasksStarted + 1) & COUNT_MASK;
    run.laneOf(node).task.turnTo(node.settings.action!, node.index);
    run.focusOn(node);
    return resume(run, node, delta);
  },
  resume,
  abort(run, node) {
    run.acting = node;
    run.laneOf(node).task.abort();
  },
};

function resume(run: TreeRun, node: FlatNode, delta: number): Status {
  run.acting = node;
  const status = run.laneOf(node).task.tick(delta);
  if (status === 'failed') run.culprit = node;
  return status;
}

import { ActionRun } from '../../agents/action-run.ts';
import type { AnyAction, Status } from '../../agents/action.ts';
import type { FlatNode } from './flat-tree.ts';
import type { Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

/** The rules of a leaf that runs this action. */
export function taskRules(action: AnyAction): Rules {
  return {
    enter(run, node, delta) {
      run.tasks[node.index] ??= new ActionRun(run.agent, action);
      run.tasksStarted = (run.tasksStarted + 1) & 0xff_ffff;
      run.focusOn(node);
      return resume(run, node, delta);
    },
    resume,
    abort(run, node) {
      run.acting = node;
      run.tasks[node.index]!.abort();
    },
  };
}

function resume(run: TreeRun, node: FlatNode, delta: number): Status {
  run.acting = node;
  const status = run.tasks[node.index]!.tick(delta);
  if (status === 'failed') run.culprit = node;
  return status;
}

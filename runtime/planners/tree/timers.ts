import type { Status } from '../../agents/action.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { checkAmount, checkChoice, checkOptions } from '../../values/checks.ts';
import { PLAIN } from './decorators.ts';
import type { FlatNode } from './flat-tree.ts';
import { preempt } from './preempt.ts';
import { BLOCKED, FAILED, RUNNING } from './states.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

export interface CooldownOptions {
  /** With `lower`, a cooldown that turned the agent away aborts a later branch once it is over. */
  readonly aborts?: 'lower' | 'none';
}

/**
 * Fails for this many seconds after its child has ended or was aborted. A child that ends without
 * having started any task does not set it off.
 */
export function cooldown(seconds: number, child: Branch, options: CooldownOptions = {}): TreeNode {
  return new TreeNode('cooldown', [child], () => {
    const span = { seconds: checkAmount(seconds, 'Its seconds') };
    checkOptions(options, 'cooldown', ['aborts']);
    const { aborts = 'none' } = options;
    checkChoice(aborts, '"aborts"', ['lower', 'none']);
    const rules: Rules = {
      enter(run, node, delta) {
        if (!run.isDue(node)) return run.block(node);
        const { tasksStarted } = run;
        const status = run.enter(node.children[0], delta);
        if (status !== 'running' && run.tasksStarted !== tasksStarted) run.schedule(node, span);
        return status;
      },
      after(run, node, _child, status) {
        run.schedule(node, span);
        return status;
      },
      abort: (run, node) => run.schedule(node, span),
      review: aborts === 'lower' ? preemptWhenOver : undefined,
      foresee: (run, node): Status => (run.isDue(node) ? run.foresee(node.children[0]) : 'failed'),
    };
    return { label: `cooldown ${seconds} s`, rules, aborts };
  });
}

function preemptWhenOver(run: TreeRun, node: FlatNode): void {
  if (run.markAt(node.index) !== BLOCKED || !run.isDue(node)) return;
  // It gets one try, since it is no longer what blocks the way.
  run.mark(node.index, FAILED);
  preempt(run, node, NO_REASON);
}

/** Aborts its child and fails, on the first turn on which that has run for this many seconds. */
export function timeLimit(seconds: number, child: Branch): TreeNode {
  return new TreeNode('timeLimit', [child], () => {
    const span = { seconds: checkAmount(seconds, 'Its seconds') };
    const rules: Rules = {
      ...PLAIN,
      enter(run, node, delta) {
        run.schedule(node, span);
        return run.enter(node.children[0], delta);
      },
      review(run, node) {
        if (run.markAt(node.index) === RUNNING && run.isDue(node)) run.interrupt(node, NO_REASON);
      },
    };
    return { label: `time limit ${seconds} s`, rules };
  });
}

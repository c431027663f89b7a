import type { Status } from '../../agents/action.ts';
import { checkChoice, checkCount, checkOptions } from '../../values/checks.ts';
import type { FlatNode } from './flat-tree.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

/** The rules of a node that only passes on what its child does. */
export const PLAIN: Rules = { foresee: (run, node) => run.foresee(node.children[0]) };

/** Succeeds when its child fails, and fails when it succeeds. */
export function invert(child: Branch): TreeNode {
  const rules: Rules = {
    enter: (run, node, delta) => turn(run, node, run.enter(node.children[0], delta)),
    after: (run, node, _child, status) => turn(run, node, status),
    foresee: (run, node) => opposite(run.foresee(node.children[0])),
  };
  return new TreeNode('invert', [child], () => ({ rules }));
}

function turn(run: TreeRun, node: FlatNode, status: Status): Status {
  if (status === 'succeeded') run.culprit = node;
  return opposite(status);
}

function opposite(status: Status): Status {
  if (status === 'running') return status;
  return status === 'failed' ? 'succeeded' : 'failed';
}

export interface RepeatOptions {
  /** The most runs of the child. There is no limit by default. */
  readonly times?: number;
  /** The outcome that ends it early: `failed` by default, or `succeeded` to retry. */
  readonly until?: 'failed' | 'succeeded' | 'never';
}

/**
 * Runs its child again and again, and ends as the last run did. It starts the child at most once a
 * turn, so that one which ends at once cannot hang the game.
 */
export function repeat(child: Branch, options: RepeatOptions = {}): TreeNode {
  return new TreeNode('repeat', [child], () => {
    checkOptions(options, 'repeat', ['times', 'until']);
    const { times = Infinity, until = 'failed' } = options;
    checkCount(times, '"times"');
    checkChoice(until, '"until"', ['failed', 'succeeded', 'never']);

    const isLast = (run: TreeRun, node: FlatNode, status: Status): boolean => {
      return ++run.numbers[node.index] >= times || status === until;
    };
    const resume = (run: TreeRun, node: FlatNode, delta: number): Status => {
      const status = run.enter(node.children[0], delta);
      if (status === 'running' || isLast(run, node, status)) return status;
      run.focusOn(node);
      return 'running';
    };
    const count = times === Infinity ? '' : ` ${times} times`;
    return {
      label: `repeat${count}${until === 'never' ? '' : ` until ${until}`}`,
      rules: {
        enter(run, node, delta) {
          run.numbers[node.index] = 0;
          return resume(run, node, delta);
        },
        after: (run, node, _child, status, delta) => {
          return isLast(run, node, status) ? status : resume(run, node, delta);
        },
        resume,
      },
    };
  });
}

import type { Status } from '../../agents/action.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { checkChoice, checkOptions } from '../../values/checks.ts';
import { checkChildren } from './composites.ts';
import type { FlatNode } from './flat-tree.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

export interface ParallelOptions {
  /**
   * `all`, the default, succeeds when all have and fails with the first failure. `any` is the
   * reverse. `race` ends as the first child to end does, and `main` as the first in the list does.
   */
  readonly policy?: 'all' | 'any' | 'race' | 'main';
}

type Policy = NonNullable<ParallelOptions['policy']>;

const DECIDES: Readonly<Record<Policy, (status: Status, child: FlatNode) => boolean>> = {
  all: (status) => status === 'failed',
  any: (status) => status === 'succeeded',
  race: () => true,
  main: (_status, child) => child.place === 0,
};

/** Gives all of its children a turn, in order. When it ends, it aborts those still running. */
export function parallel(...children: Branch[] | [...Branch[], ParallelOptions]): TreeNode {
  const last = children.at(-1);
  const options = isOptions(last) ? last : undefined;
  const branches = (options ? children.slice(0, -1) : children) as Branch[];
  return new TreeNode('parallel', branches, () => {
    checkChildren(branches);
    checkOptions(options ?? {}, 'parallel', ['policy']);
    const policy = options?.policy ?? 'all';
    checkChoice(policy, '"policy"', Object.keys(DECIDES));
    return { label: `parallel (${policy})`, rules: rulesOf(policy) };
  });
}

function isOptions(last: Branch | ParallelOptions | undefined): last is ParallelOptions {
  return last?.constructor === Object && !('tick' in last) && !('name' in last);
}

function rulesOf(policy: Policy): Rules {
  const decides = DECIDES[policy];

  function resume(run: TreeRun, node: FlatNode, delta: number): Status {
    const { children } = node;
    let result: Status = policy === 'any' ? 'failed' : 'succeeded';
    for (let place = 0; place < children.length; place++) {
      const lane = run.laneOf(children[place]);
      if (!lane.isOpen) continue;
      const { reason } = lane;
      const status = run.advance(lane, delta);
      lane.isOpen = status === 'running';
      if (lane.isOpen) {
        result = 'running';
      } else if (decides(status, children[place])) {
        run.halt(node.index + 1, node.end, reason);
        return status;
      }
    }
    return result;
  }

  return {
    enter(run, node, delta) {
      for (let place = 0; place < node.children.length; place++) {
        const child = node.children[place];
        run.laneOf(child).point(child, 'enter', NO_REASON);
        run.laneOf(child).isOpen = true;
      }
      run.focusOn(node);
      return resume(run, node, delta);
    },
    resume,
  };
}

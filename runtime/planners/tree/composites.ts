import type { Status } from '../../agents/action.ts';
import type { FlatNode } from './flat-tree.ts';
import { IDLE } from './states.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

/** Tries its children in order until one succeeds. The earlier a child, the higher its priority. */
export function selector(...children: Branch[]): TreeNode {
  return composite('selector', children, inOrder('failed'));
}

/** Runs its children in order until one fails. */
export function sequence(...children: Branch[]): TreeNode {
  return composite('sequence', children, inOrder('succeeded'));
}

/** Tries its children until one succeeds, in an order drawn from the system's seed. */
export function randomSelector(...children: Branch[]): TreeNode {
  return composite('randomSelector', children, {
    enter: tryAtRandom,
    after: (run, node, _child, status, delta) => {
      return status === 'failed' ? tryAtRandom(run, node, delta) : status;
    },
  });
}

export function checkChildren(children: readonly Branch[]): void {
  if (children.length === 0) throw new TypeError('It needs at least one child.');
}

function composite(type: TreeNode['type'], children: Branch[], rules: Rules): TreeNode {
  return new TreeNode(type, children, () => {
    checkChildren(children);
    return { rules };
  });
}

/** Goes through the children for as long as they end with this status. */
function inOrder(goOn: Status): Rules {
  function runFrom(run: TreeRun, { children }: FlatNode, first: number, delta: number): Status {
    for (let place = first; place < children.length; place++) {
      const status = run.enter(children[place], delta);
      if (status !== goOn) return status;
    }
    return goOn;
  }
  return {
    enter: (run, node, delta) => runFrom(run, node, 0, delta),
    after: (run, node, child, status, delta) => {
      return status === goOn ? runFrom(run, node, child.place + 1, delta) : status;
    },
    foresee(run, { children }) {
      let status = goOn;
      for (let place = 0; status === goOn && place < children.length; place++) {
        status = run.foresee(children[place]);
      }
      return status;
    },
  };
}

/** The children that are still idle are those not yet tried, so no order needs to be kept. */
function tryAtRandom(run: TreeRun, { children }: FlatNode, delta: number): Status {
  const { agent } = run;
  let untried = 0;
  for (let place = 0; place < children.length; place++) {
    if (run.markAt(children[place].index) === IDLE) untried++;
  }
  for (; untried > 0; untried--) {
    let place = -1;
    for (let skips = Math.floor(agent.random() * untried); skips >= 0;) {
      if (run.markAt(children[++place].index) === IDLE) skips--;
    }
    const status = run.enter(children[place], delta);
    if (status !== 'failed') return status;
  }
  return 'failed';
}

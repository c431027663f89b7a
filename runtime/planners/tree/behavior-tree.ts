import { madeHere } from '../../agents/action-sites.ts';
import type { Action, AnyAction, Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { callStack } from '../../board/call-stack.ts';
import { describe } from '../../values/describe.ts';
import { listRun, runsOf } from './agent-trees.ts';
import { compile, subtrees } from './compile.ts';
import { PLAIN } from './decorators.ts';
import type { FlatTree } from './flat-tree.ts';
import { sharedWatchOf, type SharedWatch } from './shared-watch.ts';
import { TreeNode, type Branch } from './tree-node.ts';
import { report, treeDetails } from './tree-report.ts';
import { TreeRun } from './tree-run.ts';
import { current } from './tree-variables.ts';

/**
 * Builds a tree: one action for any number of agents, which ends when its root does. Inside another
 * tree it is a subtree. A mistake in it throws now, naming the node.
 */
export function behaviorTree(name: string, root: Branch): AnyAction {
  if (typeof name !== 'string') {
    throw new TypeError(`behaviorTree takes a name and then a root, not ${describe(name)} first.`);
  }
  if (arguments.length > 2) {
    throw new TypeError(
      `The tree "${name}" has several roots. Put them in a selector or sequence.`,
    );
  }
  const stack = callStack();
  const tree = compile(name, root, stack);
  const watches = tree.watched.flatMap(({ key, shared }) => {
    return shared === undefined ? [] : sharedWatchOf(shared, key);
  });
  const action = madeHere<Action<TreeRun>>({
    name,
    createState: (agent, previous) => claimRun(agent, tree, previous),
    start,
    tick: (_agent, run, delta) => tick(run, watches, delta),
    stop,
  });
  subtrees.set(
    action,
    new TreeNode('subtree', [root], () => ({ label: name, rules: PLAIN }), stack),
  );
  return action;
}

function claimRun(agent: Agent, tree: FlatTree, previous: TreeRun | undefined): TreeRun {
  // A reload replaces the brain, so what the brain last ran is still listed. Others may not be.
  if (previous?.isActive === false && agent.latestRun === agent.brain) return previous;
  const runs = runsOf(agent);
  for (let at = 0; at < runs.length; at++) {
    if (runs[at].tree === tree && !runs[at].isActive) return runs[at];
  }
  const { firstUse } = tree;
  if (firstUse !== undefined && firstUse.key.layout !== agent.board.layout) {
    throw new TypeError(
      `${firstUse.path}: "${firstUse.key.name}" is a key of another layout than that of the kind ` +
        `"${agent.kind.name}". If it is on a shared board, give the condition that board.`,
    );
  }
  const run = new TreeRun(agent, tree, runs.length);
  listRun(run);
  agent.ai.detailSources.add(treeDetails);
  return run;
}

function start(_agent: Agent, run: TreeRun): void {
  const { nodes } = run.tree;
  run.isActive = true;
  run.lookout.listener = run;
  run.forget(0, nodes.length);
  run.point(nodes[0], 'enter');
}

function tick(run: TreeRun, watches: readonly SharedWatch[], delta: number): Status {
  const { quietTask } = run;
  let sharedChanges = 0;
  for (let at = 0; at < watches.length; at++) sharedChanges += watches[at].changes;
  if (sharedChanges !== run.sharedChanges) {
    run.sharedChanges = sharedChanges;
    run.isStirred = true;
  }
  const isQuiet = !run.isStirred && (!run.hasDeadline || run.agent.ai.time < run.due);

  const outer = current.run;
  current.run = run;
  try {
    if (isQuiet && quietTask !== null) {
      const status = quietTask.tick(delta);
      return status === 'running' ? status : endTurn(run, afterQuietTask(run, status, delta));
    }
    if (!isQuiet) review(run);
    return endTurn(run, run.advance(run, delta));
  } finally {
    current.run = outer;
  }
}

function afterQuietTask(run: TreeRun, status: Status, delta: number): Status {
  const { focus } = run;
  if (status === 'failed') run.culprit = focus;
  return run.climb(focus, run.close(focus, status), delta);
}

/** Runs the services that are due, and then makes every abort of this turn. */
function review(run: TreeRun): void {
  const { reviewed } = run.tree;
  let keysChanged = false;
  let isSensing = true;
  run.hasDeadline = false;
  for (let at = 0; at < reviewed.length; at++) {
    const node = reviewed[at];
    // What a service writes counts now. What an aborted task's stop writes wakes the next turn.
    if (isSensing && node.type !== 'service') {
      isSensing = false;
      keysChanged = run.isStirred;
      run.isStirred = false;
    }
    node.rules.review!(run, node, keysChanged);
  }
}

function endTurn(run: TreeRun, status: Status): Status {
  const { focus, task } = run;
  run.acting = focus;
  run.quietTask = focus.type === 'task' ? task : null;
  if (status === 'running') report(run);
  return status === 'failed' ? run.agent.fail(run.culprit.failure) : status;
}

function stop(_agent: Agent, run: TreeRun): void {
  const outer = current.run;
  current.run = run;
  run.halt(0, run.tree.nodes.length, NO_REASON);
  current.run = outer;
  run.quietTask = null;
  run.isActive = false;
  run.lookout.listener = null;
  report(run);
}

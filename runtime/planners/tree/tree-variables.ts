import type { Agent } from '../../agents/agent.ts';
import type { Variables } from '../../board/variables.ts';
import { runsOf } from './agent-trees.ts';
import type { TreeRun } from './tree-run.ts';

/** The innermost tree whose code is running. */
export const current: { run: TreeRun | null } = { run: null };

const outermost = /* @__PURE__ */ new WeakMap<TreeRun, Variables>();

/**
 * From a task or a service: the variables of the tree, or the subtree, that it is in. Outside any
 * tree, the agent's own.
 */
export function treeVariables(agent: Agent): Variables {
  const { run } = current;
  return run?.agent === agent ? scopeOf(run, run.acting.treeScope) : agent.variables;
}

/**
 * From a task: the variables of this one place in its tree. Outside any tree, the scope that has the
 * running action's name.
 */
export function taskVariables(agent: Agent): Variables {
  const { run } = current;
  if (run?.agent === agent) return scopeOf(run, run.acting.scope ?? run.acting.treeScope);
  const { latestRun, variables } = agent;
  return latestRun === null ? variables : variables.scope(latestRun.action.name);
}

function scopeOf(run: TreeRun, path: readonly string[]): Variables {
  let scope = outermost.get(run) ?? claimScope(run);
  for (let at = 0; at < path.length; at++) scope = scope.scope(path[at]);
  return scope;
}

/** An agent's second tree of one name gets `name (2)`. */
function claimScope(run: TreeRun): Variables {
  const { name } = run.tree;
  const earlier = runsOf(run.agent).slice(0, run.subject);
  const use = earlier.filter(({ tree }) => tree.name === name).length + 1;
  const scope = run.agent.variables.scope(use === 1 ? name : `${name} (${use})`);
  outermost.set(run, scope);
  return scope;
}

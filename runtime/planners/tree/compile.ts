import { actionSites } from '../../agents/action-sites.ts';
import { checkAction } from '../../agents/action.ts';
import { describe, messageOf } from '../../values/describe.ts';
import { KeyCondition } from '../conditions/key-condition.ts';
import type { FlatNode, FlatTree, WatchedKey } from './flat-tree.ts';
import { TASK } from './task.ts';
import { TreeNode, type Branch } from './tree-node.ts';

/** Each agent has a few numbers for each node, and a subtree counts once for each use. */
const MAX_NODES = 4096;

/** The node that stands for each tree when it is used inside another. */
export const subtrees: WeakMap<object, TreeNode> = /* @__PURE__ */ new WeakMap();

/** Checks a tree and lays it flat. */
export function compile(name: string, root: Branch, stack: string): FlatTree {
  const nodes: FlatNode[] = [];
  const conditions: KeyCondition[] = [];
  const scopes = new Set<string>();
  let lanes = 0;
  let firstUse: FlatTree['firstUse'];

  function add(branch: Branch, parent: FlatNode | null, place: number, siblings: number): void {
    const start = `${parent?.path ?? `In the tree "${name}"`}${parent === null ? ', ' : ' > '}`;
    const ordinal = siblings > 1 ? `#${place + 1} ` : '';
    const written = naming(start + (ordinal || (parent ? 'child' : 'root')).trim(), () => {
      if (nodes.length === MAX_NODES) throw new Error(`A tree holds at most ${MAX_NODES} nodes.`);
      return nodeOf(branch, parent?.stack ?? stack);
    });
    const { type, children } = written;
    const settings = naming(start + ordinal + type, written.settle);
    const { rules, label = type } = settings;
    const headsLane = parent === null || parent.type === 'parallel';
    const treeScope = parent?.scope ?? parent?.treeScope ?? [];
    const hasScope = type === 'task' || type === 'subtree';
    const node: FlatNode = {
      type,
      label,
      rules,
      settings,
      index: nodes.length,
      end: 0,
      parent,
      children: [],
      place,
      lane: headsLane ? lanes++ : parent.lane,
      headsLane,
      firstCondition: conditions.length,
      treeScope,
      scope: hasScope ? claimScope(scopes, treeScope, label) : undefined,
      path: start + ordinal + label,
      failure: `"${label}" ${FAILURES[type] ?? 'failed'}`,
      stack: written.stack,
    };
    nodes.push(node);
    parent?.children.push(node);
    conditions.push(...(settings.conditions ?? []));
    checkKeys(node);
    for (const [at, child] of children.entries()) add(child, node, at, children.length);
    node.end = nodes.length;
  }

  function checkKeys({ settings, path }: FlatNode): void {
    const read = settings.conditions?.filter(({ shared }) => !shared).map(({ key }) => key);
    for (const key of read ?? settings.writes ?? []) {
      firstUse ??= { key, path };
      if (key.layout === firstUse.key.layout) continue;
      throw new TypeError(
        `${path}: "${key.name}" is a key of another layout than "${firstUse.key.name}". ` +
          'If it is on a shared board, give the condition that board.',
      );
    }
  }

  add(root, null, 0, 1);
  const watched = watchedKeys(name, nodes);
  const watchOf = conditions.map(({ key, shared }) => {
    return watched.findIndex((one) => one.key === key && one.shared === shared);
  });
  const reviewed = nodes
    .filter(({ rules }) => rules.review !== undefined)
    .sort((one, other) => Number(other.type === 'service') - Number(one.type === 'service'));
  const needsNumbers = nodes.some(({ type }) => KEEP_A_NUMBER.includes(type));
  return { name, nodes, lanes, needsNumbers, conditions, watched, watchOf, reviewed, firstUse };
}

const KEEP_A_NUMBER: readonly FlatNode['type'][] = ['repeat', 'cooldown', 'timeLimit', 'service'];

const FAILURES: Partial<Record<FlatNode['type'], string>> = {
  when: 'does not hold',
  cooldown: 'is not over',
  timeLimit: 'ran out',
};

function naming<Result>(path: string, check: () => Result): Result {
  try {
    return check();
  } catch (cause) {
    throw new TypeError(`${path}: ${messageOf(cause)}`, { cause });
  }
}

function nodeOf(branch: Branch, parentStack: string): TreeNode {
  if (branch instanceof TreeNode) return branch;
  if (branch instanceof KeyCondition) {
    throw new TypeError(`"${branch.label}" is a condition. Use when(condition, child).`);
  }
  if (Array.isArray(branch)) {
    throw new TypeError(`A branch is not ${describe(branch)}. Spread it: selector(...branches).`);
  }
  const subtree = subtrees.get(branch);
  if (subtree !== undefined) return subtree;
  checkAction(branch, 'A branch that is no node');
  const site = actionSites.get(branch)!;
  const settings = { label: branch.name, rules: TASK, action: branch };
  return new TreeNode('task', [], () => settings, site.how === 'made' ? site.stack : parentStack);
}

/** The second use of a name in one scope is `name 2`. */
function claimScope(taken: Set<string>, outer: readonly string[], name: string): string[] {
  for (let use = 1; ; use++) {
    const scope = [...outer, use === 1 ? name : `${name} ${use}`];
    const text = JSON.stringify(scope);
    if (taken.has(text)) continue;
    taken.add(text);
    return scope;
  }
}

function watchedKeys(name: string, nodes: readonly FlatNode[]): WatchedKey[] {
  const watched: WatchedKey[] = [];
  for (const { settings, stack } of nodes) {
    if (settings.aborts === 'none') continue;
    for (const { key, shared } of settings.conditions ?? []) {
      if (watched.some((one) => one.key === key && one.shared === shared)) continue;
      watched.push({ key, shared, label: `${name} on ${key.name}`, stack });
    }
  }
  return watched;
}

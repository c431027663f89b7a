import * as v from 'valibot';
import {
  readTree,
  type Aborts,
  type NodeDefinition,
  type NodeState,
  type NodeType,
  type TreeDefinition,
} from '../../planners/tree-details.ts';
import { conditionSchema, placeSchema, type Fields, type Verdict } from './parts.ts';

/** One node of an agent's tree, at one moment. */
export interface DecidedNode extends Pick<NodeDefinition, 'type' | 'label' | 'needs' | 'aborts'> {
  /** Its place in the tree's `nodes`. */
  readonly place: number;
  readonly depth: number;
  readonly parent: DecidedNode | undefined;
  readonly children: readonly DecidedNode[];
  readonly state: NodeState;
  readonly verdicts: readonly Verdict[];
  /** The time at which a cooldown or a time limit is, or last was, over. */
  readonly due: number | undefined;
  readonly stack: string | undefined;
}

export interface TreeDecision {
  readonly is: 'tree';
  readonly name: string;
  /** Depth first, so the root comes first. */
  readonly nodes: readonly DecidedNode[];
}

const NODE_TYPES: readonly NodeType[] = [
  'task',
  'selector',
  'sequence',
  'randomSelector',
  'parallel',
  'when',
  'invert',
  'repeat',
  'cooldown',
  'timeLimit',
  'service',
  'subtree',
];

const ABORTS: readonly Aborts[] = ['both', 'self', 'lower', 'none'];

const nodeSchema = v.object({
  type: v.picklist(NODE_TYPES),
  label: v.string(),
  parent: v.pipe(v.number(), v.integer()),
  stack: placeSchema,
  conditions: v.optional(v.array(conditionSchema)),
  needs: v.optional(v.picklist(['all', 'any'])),
  aborts: v.optional(v.picklist(ABORTS)),
});

export const treeSchema: v.GenericSchema<TreeDefinition> = v.object({
  name: v.string(),
  nodes: v.pipe(
    v.array(nodeSchema),
    v.nonEmpty('it has no nodes'),
    v.everyItem(
      ({ parent }, place) => (place === 0 ? parent === -1 : parent >= 0 && parent < place),
      'a node does not come after its parent',
    ),
  ),
  stacks: v.array(v.string()),
});

export function decideTree(definition: TreeDefinition, fields: Fields): TreeDecision {
  const nodes: (DecidedNode & { children: DecidedNode[] })[] = [];
  for (const [place, { state, held, due }] of readTree(definition, fields).entries()) {
    const { type, label, needs, aborts, conditions = [], ...links } = definition.nodes[place];
    const parent = place === 0 ? undefined : nodes[links.parent];
    const node = {
      type,
      label,
      needs,
      aborts,
      place,
      depth: parent ? parent.depth + 1 : 0,
      parent,
      children: [],
      state,
      verdicts: conditions.map((condition, at) => ({ ...condition, holds: held.at(at) })),
      due,
      stack: definition.stacks.at(links.stack),
    };
    nodes.push(node);
    parent?.children.push(node);
  }
  return { is: 'tree', name: definition.name, nodes };
}

/** From the root down to the node itself. */
export function pathTo(node: DecidedNode): DecidedNode[] {
  const path: DecidedNode[] = [];
  for (let at: DecidedNode | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** The task or subtree by which a branch is best known: the one that runs, or else its first. */
export function taskOf(branch: DecidedNode): DecidedNode {
  let node = branch;
  while (node.children.length > 0 && (node.type !== 'subtree' || node.state === 'running')) {
    node = node.children.find(({ state }) => state === 'running') ?? node.children[0];
  }
  return node;
}

export function runningTasksOf({ nodes }: TreeDecision): DecidedNode[] {
  return nodes.filter(({ type, state }) => type === 'task' && state === 'running');
}

import type { ConditionDefinition } from './condition-details.ts';

// What a behaviour tree tells the debugger. Recordings hold these names and numbers.
//
// Each tree that an agent has run is one detail of the schema `tree`. The subject counts the agent's
// trees from 0, in the order in which they first started. A detail is written as a turn ends, if it
// differs from the last. It outlasts the tree's run, so the root's state says whether the tree is
// running. Read one with `readTree(JSON.parse(detail.definition), detail.fields)`.

/** The name of every tree's schema. */
export const TREE_SCHEMA = 'tree';

export type NodeType =
  | 'task'
  | 'selector'
  | 'sequence'
  | 'randomSelector'
  | 'parallel'
  | 'when'
  | 'invert'
  | 'repeat'
  | 'cooldown'
  | 'timeLimit'
  | 'service'
  | 'subtree';

/** What a change of a condition may abort: its own branch, the lower ones, both or nothing. */
export type Aborts = 'both' | 'self' | 'lower' | 'none';

/** What became of a node in the present, or else the latest, run of its parent. */
const NODE_STATES = [
  // Not reached: something before it is running or settled the matter, or an ancestor is blocked.
  'idle',
  // On the active path.
  'running',
  'succeeded',
  'failed',
  // Stopped from above, or by a branch of higher priority.
  'aborted',
  // It failed without starting its child: a `when` that did not hold, or a `cooldown` not yet over.
  'blocked',
  // It aborted its child and failed: a `when` that ceased to hold, a `timeLimit` that ran out, or a
  // `service` whose sensor threw.
  'interrupted',
] as const;

export type NodeState = (typeof NODE_STATES)[number];

export interface NodeDefinition {
  readonly type: NodeType;
  /** A task's is its action's name. Others read as `when alert >= 0.5` or `cooldown 3 s`. */
  readonly label: string;
  /** The parent's place in `nodes`; -1 for the root. */
  readonly parent: number;
  /** The place in `stacks` of the call that made it, or for a plain action, its parent. */
  readonly stack: number;
  /** Of a `when`. */
  readonly conditions?: readonly ConditionDefinition[];
  /** Of a `when`: how many of its conditions must hold. */
  readonly needs?: 'all' | 'any';
  /** Of a `when` or a `cooldown`. */
  readonly aborts?: Aborts;
  /** Of a `service`: its sensor's name, and the keys that it writes. */
  readonly sensor?: { readonly name: string; readonly keys: readonly string[] };
  /** Of a task or a subtree: the names of its variables' scope, inside the tree's own. */
  readonly scope?: readonly string[];
}

/** The JSON in a tree's schema. */
export interface TreeDefinition {
  /** Also the name of the tree as an action. */
  readonly name: string;
  /** Depth first: a node comes before its children, and they are in order. Subtrees are inlined. */
  readonly nodes: readonly NodeDefinition[];
  /** Call stacks, for links to the source. */
  readonly stacks: readonly string[];
}

/** One node of one agent's tree, at one moment. */
export interface NodeReading {
  readonly state: NodeState;
  /**
   * Whether each of a `when`'s conditions held when it was last tested. That is on entry, and unless
   * it aborts `none`, after each change of its key. Empty for other nodes, and while it is idle.
   */
  readonly held: readonly boolean[];
  /** The `ai.time` at which a `cooldown` or a `timeLimit` is, or last was, over. */
  readonly due: number | undefined;
}

// The fields `digits 0`, `digits 1`… hold a digit for each node, which is its state, and then one for
// each condition in the nodes' order, which is 1 if it held. The lowest digit comes first.
export const DIGIT_BASE = 8;
export const DIGITS_A_FIELD = 16;
export const digitsField = (place: number): string => `digits ${place}`;
/** The field of a `cooldown` or a `timeLimit`. It is 0 until the node has had a deadline. */
export const dueField = (node: number): string => `due ${node}`;

/** A detail's fields, as one reading for each of the definition's nodes. */
export function readTree(
  { nodes }: TreeDefinition,
  fields: Readonly<Record<string, number | string>>,
): NodeReading[] {
  const digitAt = (place: number): number => {
    const digits = Number(fields[digitsField(Math.floor(place / DIGITS_A_FIELD))]);
    return Math.floor(digits / DIGIT_BASE ** (place % DIGITS_A_FIELD)) % DIGIT_BASE;
  };
  let nextCondition = nodes.length;
  return nodes.map(({ conditions = [] }, index) => {
    const state = NODE_STATES[digitAt(index)] ?? 'idle';
    const held = conditions.map(() => digitAt(nextCondition++) === 1);
    const due = Number(fields[dueField(index)]) || undefined;
    return { state, held: state === 'idle' ? [] : held, due };
  });
}

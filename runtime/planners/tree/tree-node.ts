import type { Action, AnyAction, Status } from '../../agents/action.ts';
import { callStack } from '../../board/call-stack.ts';
import type { Key } from '../../board/key.ts';
import type { KeyCondition } from '../conditions/key-condition.ts';
import type { NodeDefinition, NodeType } from '../tree-details.ts';
import type { FlatNode } from './flat-tree.ts';
import type { TreeRun } from './tree-run.ts';

/** A part of a tree: a node, an action as a task, or another tree as a subtree. */
export type Branch = TreeNode | Action | AnyAction;

/** How a type of node behaves. A game's bundle holds only the rules that it uses. */
export interface Rules {
  /** Starts the node, and goes as far as this turn allows. By default it enters its one child. */
  enter?(run: TreeRun, node: FlatNode, delta: number): Status;
  /** Goes on after a child that had been running has ended. By default it ends likewise. */
  after?(run: TreeRun, node: FlatNode, child: FlatNode, status: Status, delta: number): Status;
  /** Takes a later turn, for a node that has made itself its lane's focus. */
  resume?(run: TreeRun, node: FlatNode, delta: number): Status;
  abort?(run: TreeRun, node: FlatNode): void;
  /** Looks at the node at the top of a turn on which a key has changed or a deadline has come. */
  review?(run: TreeRun, node: FlatNode, keysChanged: boolean): void;
  /** How entering would end now, or `running` if only trying can tell. It changes nothing. */
  foresee?(run: TreeRun, node: FlatNode): Status;
}

/** A node's checked arguments. */
export interface Settings extends Pick<NodeDefinition, 'needs' | 'aborts' | 'sensor'> {
  readonly rules: Rules;
  /** By default, the type. */
  readonly label?: string;
  /** Of a task. */
  readonly action?: AnyAction;
  readonly conditions?: readonly KeyCondition[];
  /** The keys of the agent's board that it writes. */
  readonly writes?: readonly Key[];
}

/** A node as it is written. It holds no state, so it may be used in many places and trees. */
export class TreeNode {
  readonly type: NodeType;
  /** @internal */
  readonly children: readonly Branch[];
  /** @internal Checks the arguments. It waits for the build, which can say where the node is. */
  readonly settle: () => Settings;
  /** @internal */
  readonly stack: string;

  /** @internal */
  constructor(
    type: NodeType,
    children: readonly Branch[],
    settle: () => Settings,
    stack: string = callStack(),
  ) {
    this.type = type;
    this.children = children;
    this.settle = settle;
    this.stack = stack;
  }
}

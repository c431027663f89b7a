import type { Key } from '../../board/key.ts';
import type { SharedBlackboard } from '../../board/shared-blackboard.ts';
import type { KeyCondition } from '../conditions/key-condition.ts';
import type { NodeType } from '../tree-details.ts';
import type { Rules, Settings } from './tree-node.ts';

/** A node in its place in a tree. All agents share it; a `TreeRun` has their state, by `index`. */
export interface FlatNode {
  readonly type: NodeType;
  readonly label: string;
  readonly rules: Rules;
  readonly settings: Settings;
  /** Its place in depth-first order, which is also its priority. */
  readonly index: number;
  /** Its descendants are the nodes after it, up to this index. */
  end: number;
  readonly parent: FlatNode | null;
  readonly children: FlatNode[];
  /** Its place among its siblings. */
  readonly place: number;
  /** The root heads lane 0, and each child of a parallel heads another. */
  readonly lane: number;
  readonly headsLane: boolean;
  /** Where its conditions start in the tree's list. */
  readonly firstCondition: number;
  /** The scope of the subtree that it is in, inside the tree's own. */
  readonly treeScope: readonly string[];
  /** A task's or a subtree's own scope, inside the tree's own. */
  readonly scope: readonly string[] | undefined;
  /** What errors call it. */
  readonly path: string;
  /** The reason that the tree gives if it fails because of this node. */
  readonly failure: string;
  readonly stack: string;
}

/** A key that some condition of a tree observes. */
export interface WatchedKey {
  readonly key: Key;
  readonly shared: SharedBlackboard | undefined;
  /** What the debugger calls its observer. */
  readonly label: string;
  /** Where the first condition on it was written, which is the line that its observer links to. */
  readonly stack: string;
}

/** A compiled tree. */
export interface FlatTree {
  readonly name: string;
  readonly nodes: readonly FlatNode[];
  readonly lanes: number;
  /** Whether any node keeps a deadline or a count. */
  readonly needsNumbers: boolean;
  readonly conditions: readonly KeyCondition[];
  readonly watched: readonly WatchedKey[];
  /** For each condition, its key's place in `watched`, or -1. */
  readonly watchOf: readonly number[];
  /** The nodes with a `review`. Services come first, so that conditions see what they write. */
  readonly reviewed: readonly FlatNode[];
  /** The first key of the agent's board that it uses. All others are of the same layout. */
  readonly firstUse: { readonly key: Key; readonly path: string } | undefined;
}

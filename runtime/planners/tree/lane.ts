import { ActionRun } from '../../agents/action-run.ts';
import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import type { FlatNode, FlatTree } from './flat-tree.ts';

/** One thread of a run: the root's, or that of a parallel's child. A turn starts at its focus. */
export class Lane {
  declare focus: FlatNode;
  /** What the next turn does with the focus. An abort leaves `enter` or `fail` here. */
  next: 'resume' | 'enter' | 'fail' = 'enter';
  /** The event that set that abort off. */
  reason: number = NO_REASON;
  /** For a parallel: whether this child has yet to end. */
  isOpen = false;
  /** Runs each of the lane's tasks, which come one at a time. */
  declare readonly task: ActionRun;

  constructor(agent: Agent, { nodes }: FlatTree) {
    // The last node is a leaf, and so a task.
    this.task = new ActionRun(agent, nodes.at(-1)!.settings.action!);
    this.focus = nodes[0];
  }

  point(focus: FlatNode, next: Lane['next'], reason: number = NO_REASON): void {
    this.focus = focus;
    this.next = next;
    this.reason = reason;
  }
}

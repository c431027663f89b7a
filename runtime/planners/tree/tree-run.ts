import type { ActionRun } from '../../agents/action-run.ts';
import type { Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import { Blocks } from '../blocks.ts';
import type { FlatNode, FlatTree } from './flat-tree.ts';
import { Lane } from './lane.ts';
import { Lookout } from './lookout.ts';
import { ABORTED, BLOCKED, FAILED, IDLE, INTERRUPTED, RUNNING, SUCCEEDED } from './states.ts';

const NO_NUMBERS = /* @__PURE__ */ new Float64Array(0);
const NO_LANES: readonly Lane[] = [];

const blocks = /* @__PURE__ */ new Blocks(Uint8Array);

/**
 * One agent's place in one tree, and the root's lane. It outlives a run of the tree, and so do its
 * cooldowns.
 */
export class TreeRun extends Lane {
  /** The one running task, if there is nothing else to do on a turn on which nothing is due. */
  quietTask: ActionRun | null = null;
  /** Whether an observed key of the agent's board has changed since the last review. */
  isStirred = false;
  /** Whether `due` is in force. A double lives apart from its object, so this spares a cache miss. */
  hasDeadline = false;
  /** The sum of the observed shared keys' changes at the last review. */
  sharedChanges = 0;
  /** The task or service whose code runs, or last ran. */
  acting: FlatNode;
  isActive = false;
  /** No deadline comes before this time. */
  due = Infinity;
  declare readonly agent: Agent;
  declare readonly tree: FlatTree;
  /** Its place among the agent's trees. */
  readonly subject: number;
  readonly lookout: Lookout;
  /** The lanes after the root's. */
  readonly #lanes: readonly Lane[];
  /** From `first` on: each node's state, and then whether each condition held at its last test. */
  declare private readonly marks: Uint8Array;
  declare private readonly first: number;
  /** A deadline or a count for each node that needs one. */
  readonly numbers: Float64Array;
  /** Moves whenever a task starts. */
  tasksStarted = 0;
  /** The node in which the latest failure began. */
  culprit: FlatNode;
  /** The detail that the tracer last got. */
  reported: number[] | undefined;

  constructor(agent: Agent, tree: FlatTree, subject: number) {
    super(agent, tree);
    const { nodes, conditions, lanes } = tree;
    this.first = blocks.take(nodes.length + conditions.length);
    this.marks = blocks.block;
    this.acting = nodes[0];
    this.agent = agent;
    this.tree = tree;
    this.subject = subject;
    this.lookout = new Lookout(agent, tree.watched, subject);
    this.#lanes =
      lanes === 1 ? NO_LANES : Array.from({ length: lanes - 1 }, () => new Lane(agent, tree));
    this.numbers = tree.needsNumbers ? new Float64Array(nodes.length) : NO_NUMBERS;
    this.culprit = nodes[0];
  }

  /** The state of the node with this index. The conditions' marks, 1 or 0, follow the nodes'. */
  markAt(index: number): number {
    return this.marks[this.first + index];
  }

  mark(index: number, value: number): void {
    this.marks[this.first + index] = value;
  }

  laneOf({ lane }: FlatNode): Lane {
    return lane === 0 ? this : this.#lanes[lane - 1];
  }

  /** Starts a node, and goes as far as this turn allows. */
  enter(node: FlatNode, delta: number): Status {
    // An idle node has only idle descendants.
    if (this.markAt(node.index) !== IDLE) this.forget(node.index, node.end);
    this.mark(node.index, RUNNING);
    const status = node.rules.enter?.(this, node, delta) ?? this.enter(node.children[0], delta);
    return this.close(node, status);
  }

  /** Takes a lane's turn, and gives the status of the node that heads it. */
  advance(lane: Lane, delta: number): Status {
    const { focus, next, reason } = lane;
    const tracer = reason === NO_REASON ? null : this.agent.tracer;
    lane.point(focus, 'resume');
    tracer?.enterBecause(reason);
    try {
      let status: Status = 'failed';
      if (next === 'enter') status = this.enter(focus, delta);
      if (next === 'resume') status = this.close(focus, focus.rules.resume!(this, focus, delta));
      return this.climb(focus, status, delta);
    } finally {
      tracer?.leave();
    }
  }

  /** Hands a node's end up its lane, until some ancestor has more to run. */
  climb(from: FlatNode, outcome: Status, delta: number): Status {
    let status = outcome;
    for (let node = from; status !== 'running' && !node.headsLane; node = node.parent!) {
      const parent = node.parent!;
      status = this.close(
        parent,
        parent.rules.after?.(this, parent, node, status, delta) ?? status,
      );
    }
    return status;
  }

  /** Notes a node's status, unless it has said more exactly how it ended. */
  close(node: FlatNode, status: Status): Status {
    if (status !== 'running' && this.markAt(node.index) === RUNNING) {
      this.mark(node.index, status === 'succeeded' ? SUCCEEDED : FAILED);
    }
    return status;
  }

  /** Makes the next turn of a node's lane start with that node's `resume`. */
  focusOn(node: FlatNode): void {
    this.laneOf(node).point(node, 'resume');
  }

  /** Fails a node that is being entered, before its child starts. */
  block(node: FlatNode): 'failed' {
    this.mark(node.index, BLOCKED);
    this.culprit = node;
    return 'failed';
  }

  /** Aborts what runs under a node. The node's parent hears of its failure later in this turn. */
  interrupt(node: FlatNode, reason: number): void {
    this.halt(node.index + 1, node.end, reason);
    this.mark(node.index, INTERRUPTED);
    this.culprit = node;
    this.laneOf(node).point(node, 'fail', reason);
  }

  /** Aborts the running nodes of a span, the innermost and latest first. */
  halt(from: number, to: number, reason: number): void {
    const tracer = reason === NO_REASON ? null : this.agent.tracer;
    tracer?.enterBecause(reason);
    for (let index = to - 1; index >= from; index--) {
      if (this.markAt(index) !== RUNNING) continue;
      const node = this.tree.nodes[index];
      this.mark(index, ABORTED);
      node.rules.abort?.(this, node);
    }
    tracer?.leave();
  }

  forget(from: number, to: number): void {
    for (let index = from; index < to; index++) this.mark(index, IDLE);
  }

  /** Whether a node's deadline has come. If not, the run is reviewed when it does. */
  isDue(node: FlatNode): boolean {
    if (this.agent.ai.time >= this.numbers[node.index]) return true;
    this.#wakeFor(node);
    return false;
  }

  /** Gives a node a deadline, counted from now. */
  schedule(node: FlatNode, span: { readonly seconds: number }): void {
    // The span comes in an object, because a double that is passed to a call would be boxed.
    this.numbers[node.index] = this.agent.ai.time + span.seconds - TIME_SLACK;
    this.#wakeFor(node);
  }

  foresee(node: FlatNode): Status {
    return node.rules.foresee?.(this, node) ?? 'running';
  }

  #wakeFor({ index }: FlatNode): void {
    if (!this.hasDeadline || this.numbers[index] < this.due) this.due = this.numbers[index];
    this.hasDeadline = true;
  }
}

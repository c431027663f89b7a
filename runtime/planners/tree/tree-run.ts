import { ActionRun } from '../../agents/action-run.ts';
import type { Status } from '../../agents/action.ts';
import type { Agent } from '../../agents/agent.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { TIME_SLACK } from '../../values/time-slack.ts';
import type { FlatNode, FlatTree } from './flat-tree.ts';
import { Lookout } from './lookout.ts';
import { ABORTED, BLOCKED, FAILED, IDLE, INTERRUPTED, RUNNING, SUCCEEDED } from './states.ts';

const NO_NUMBERS = /* @__PURE__ */ new Float64Array(0);

/** One thread of a run: the root's, or that of a parallel's child. A turn starts at its focus. */
export class Lane {
  focus: FlatNode;
  /** What the next turn does with the focus. An abort leaves `enter` or `fail` here. */
  next: 'resume' | 'enter' | 'fail' = 'enter';
  /** The event that set that abort off. */
  reason: number = NO_REASON;
  /** For a parallel: whether this child has yet to end. */
  isOpen = false;

  constructor(focus: FlatNode) {
    this.focus = focus;
  }

  point(focus: FlatNode, next: Lane['next'], reason: number = NO_REASON): void {
    this.focus = focus;
    this.next = next;
    this.reason = reason;
  }
}

/** One agent's place in one tree. It outlives a run of the tree, and so do its cooldowns. */
export class TreeRun {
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
  readonly agent: Agent;
  readonly tree: FlatTree;
  /** Its place among the agent's trees. */
  readonly subject: number;
  readonly lookout: Lookout;
  readonly lanes: Lane[];
  readonly states: number[];
  /** A deadline or a count for each node that needs one. */
  readonly numbers: Float64Array;
  /** For each condition, 1 if it held when it was last tested, or else 0. */
  readonly held: number[];
  readonly tasks: (ActionRun | undefined)[];
  /** Moves whenever a task starts. */
  tasksStarted = 0;
  /** The node in which the latest failure began. */
  culprit: FlatNode;
  /** The detail that the tracer last got. */
  reported: Float64Array | undefined;

  constructor(agent: Agent, tree: FlatTree, subject: number) {
    const { nodes } = tree;
    this.acting = nodes[0];
    this.agent = agent;
    this.tree = tree;
    this.subject = subject;
    this.lookout = new Lookout(agent, tree.watched, subject);
    this.lanes = Array.from({ length: tree.lanes }, () => new Lane(nodes[0]));
    this.states = nodes.map(() => IDLE);
    this.numbers = tree.needsNumbers ? new Float64Array(nodes.length) : NO_NUMBERS;
    this.held = tree.conditions.map(() => 0);
    // Made together, they lie together. That took a fifth off a step of 10,000 agents.
    this.tasks = nodes.map(({ settings: { action } }) => action && new ActionRun(agent, action));
    this.culprit = nodes[0];
  }

  /** Starts a node, and goes as far as this turn allows. */
  enter(node: FlatNode, delta: number): Status {
    // An idle node has only idle descendants.
    if (this.states[node.index] !== IDLE) this.forget(node.index, node.end);
    this.states[node.index] = RUNNING;
    const status = node.rules.enter?.(this, node, delta) ?? this.enter(node.children[0], delta);
    return this.close(node, status);
  }

  /** Takes a lane's turn, and gives the status of the node that heads it. */
  advance(lane: Lane, delta: number): Status {
    const { focus, next, reason } = lane;
    const tracer = reason === NO_REASON ? null : this.agent.board.tracer;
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
    if (status !== 'running' && this.states[node.index] === RUNNING) {
      this.states[node.index] = status === 'succeeded' ? SUCCEEDED : FAILED;
    }
    return status;
  }

  /** Makes the next turn of a node's lane start with that node's `resume`. */
  focusOn(node: FlatNode): void {
    this.lanes[node.lane].point(node, 'resume');
  }

  /** Fails a node that is being entered, before its child starts. */
  block(node: FlatNode): 'failed' {
    this.states[node.index] = BLOCKED;
    this.culprit = node;
    return 'failed';
  }

  /** Aborts what runs under a node. The node's parent hears of its failure later in this turn. */
  interrupt(node: FlatNode, reason: number): void {
    this.halt(node.index + 1, node.end, reason);
    this.states[node.index] = INTERRUPTED;
    this.culprit = node;
    this.lanes[node.lane].point(node, 'fail', reason);
  }

  /** Aborts the running nodes of a span, the innermost and latest first. */
  halt(from: number, to: number, reason: number): void {
    const tracer = reason === NO_REASON ? null : this.agent.board.tracer;
    tracer?.enterBecause(reason);
    for (let index = to - 1; index >= from; index--) {
      if (this.states[index] !== RUNNING) continue;
      const node = this.tree.nodes[index];
      this.states[index] = ABORTED;
      node.rules.abort?.(this, node);
    }
    tracer?.leave();
  }

  forget(from: number, to: number): void {
    for (let index = from; index < to; index++) this.states[index] = IDLE;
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

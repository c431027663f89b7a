import type { Status } from '../../agents/action.ts';
import { NO_REASON } from '../../agents/system-tracer.ts';
import { checkChoice, checkOptions } from '../../values/checks.ts';
import { checkCondition, type KeyCondition } from '../conditions/key-condition.ts';
import type { Aborts } from '../tree-details.ts';
import type { FlatNode } from './flat-tree.ts';
import { preempt } from './preempt.ts';
import { IDLE, RUNNING } from './states.ts';
import { TreeNode, type Branch, type Rules } from './tree-node.ts';
import type { TreeRun } from './tree-run.ts';

export interface WhenOptions {
  /**
   * `self` aborts the child when the condition ceases to hold. `lower` aborts a later branch of a
   * selector when it comes to hold. `both` by default.
   */
  readonly aborts?: Aborts;
}

/** Conditions of which one is enough. */
export class AnyOf {
  readonly conditions: readonly KeyCondition[];

  /** @internal */
  constructor(conditions: readonly KeyCondition[]) {
    this.conditions = conditions;
  }
}

/** For `when`: holds if at least one of these does. */
export function anyOf(...conditions: KeyCondition[]): AnyOf {
  return new AnyOf(conditions);
}

/** Runs its child if the condition, or every one of a list, holds, and fails if not. */
export function when(
  condition: KeyCondition | readonly KeyCondition[] | AnyOf,
  child: Branch,
  options: WhenOptions = {},
): TreeNode {
  return new TreeNode('when', [child], () => {
    const isAny = condition instanceof AnyOf;
    const conditions = isAny ? condition.conditions : [condition].flat();
    if (conditions.length === 0) throw new TypeError('It needs at least one condition.');
    for (const one of conditions) checkCondition(one, 'Its first argument');
    checkOptions(options, 'when', ['aborts']);
    const { aborts = 'both' } = options;
    checkChoice(aborts, '"aborts"', ['both', 'self', 'lower', 'none']);
    return {
      label: `when ${conditions.map(({ label }) => label).join(isAny ? ' or ' : ' and ')}`,
      rules: rulesOf(conditions, isAny ? 1 : conditions.length, aborts),
      conditions,
      needs: isAny ? 'any' : 'all',
      aborts,
    };
  });
}

function rulesOf(conditions: readonly KeyCondition[], needed: number, aborts: Aborts): Rules {
  /** The latest write that turned one of the conditions, in the last call of `test`. */
  let reason = NO_REASON;

  function held(run: TreeRun, { firstCondition }: FlatNode): boolean {
    const first = run.tree.nodes.length + firstCondition;
    let count = 0;
    for (let at = 0; at < conditions.length; at++) count += run.markAt(first + at);
    return count >= needed;
  }

  // Every condition is tested, so that the debugger can name all of those that stand in the way.
  function test(run: TreeRun, node: FlatNode): boolean {
    let rose = NO_REASON;
    let fell = NO_REASON;
    for (let at = 0; at < conditions.length; at++) {
      const place = node.firstCondition + at;
      const now = conditions[at].test(run.agent) ? 1 : 0;
      const index = run.tree.nodes.length + place;
      if (now === run.markAt(index)) continue;
      run.mark(index, now);
      if (run.agent.tracer === null) continue;
      const told = run.lookout.reasonOf(run.tree.watchOf[place]);
      if (now === 1 && told > rose) rose = told;
      if (now === 0 && told > fell) fell = told;
    }
    const holds = held(run, node);
    reason = holds ? rose : fell;
    return holds;
  }

  function enter(run: TreeRun, node: FlatNode, delta: number): Status {
    if (!test(run, node)) return run.block(node);
    // A tree that was between two runs had nothing to abort, but the write is still the cause.
    const tracer = reason === NO_REASON ? null : run.agent.tracer;
    tracer?.enterBecause(reason);
    try {
      return run.enter(node.children[0], delta);
    } finally {
      tracer?.leave();
    }
  }

  function review(run: TreeRun, node: FlatNode, keysChanged: boolean): void {
    const state = run.markAt(node.index);
    if (!keysChanged || state === IDLE) return;
    const before = held(run, node);
    const holds = test(run, node);
    if (holds === before) return;
    if (state === RUNNING) {
      if (!holds && aborts !== 'lower') run.interrupt(node, reason);
    } else if (holds && aborts !== 'self') {
      preempt(run, node, reason);
    }
  }

  function foresee(run: TreeRun, node: FlatNode): Status {
    let count = 0;
    for (let at = 0; at < conditions.length; at++) if (conditions[at].test(run.agent)) count++;
    return count >= needed ? run.foresee(node.children[0]) : 'failed';
  }

  return { enter, review: aborts === 'none' ? undefined : review, foresee };
}

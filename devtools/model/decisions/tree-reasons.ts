import { pathTo, taskOf, type DecidedNode } from '../../../runtime/protocol/decisions/tree.ts';
import { formatSeconds } from '../format-amount.ts';
import { code, name } from '../phrase.ts';
import { because, conditionReason, type Reason } from './reason.ts';

/** The conditions on the way to a node that hold. */
export function treeGrounds(node: DecidedNode): Reason[] {
  return pathTo(node)
    .flatMap(({ verdicts }) => verdicts.filter(({ holds }) => holds))
    .map((verdict) => conditionReason('', verdict, ' holds.'));
}

/** What stopped the tree on its way to a node that is not running, or else how that node ended. */
export function treeObstacles(node: DecidedNode, time: number): Reason[] {
  const path = pathTo(node);
  for (const [at, ancestor] of path.entries()) {
    const reasons = gateReasons(ancestor, time) ?? orderReasons(ancestor, path.at(at + 1), time);
    if (reasons)
      return [...reasons, ...path.slice(at + 1).flatMap((on) => furtherReasons(on, time))];
  }
  return endReasons(node, time);
}

/** What the tree would meet next, if it got past what stopped it. */
function furtherReasons(
  { type, label, state, verdicts, due = 0 }: DecidedNode,
  time: number,
): Reason[] {
  if (type === 'cooldown' && due > time) return [cooldownReason('Further on, ', label, due - time)];
  if (state !== 'idle') return [];
  return verdicts.map((verdict) => conditionReason('Further on, ', verdict, ' was not tested.'));
}

function cooldownReason(before: string, label: string, left: number): Reason {
  if (left === Infinity) return because(before, code(label), ' never ends.');
  if (left > 0) return because(before, code(label), ` has ${formatSeconds(left)} left.`);
  return because(before, code(label), ' is over, but was not when the tree last came by.');
}

function gateReasons(node: DecidedNode, time: number): Reason[] | undefined {
  const { type, label, state, due = 0 } = node;
  if (state !== 'blocked' && state !== 'interrupted') return undefined;
  if (type === 'when') return conditionReasons(node);
  if (type === 'timeLimit') return [because('Its ', code(label), ' ran out.')];
  if (type !== 'cooldown') return [because('The sensor of ', code(label), ' threw.')];
  return [cooldownReason('Its ', label, due - time)];
}

function conditionReasons({ verdicts, needs, aborts, state }: DecidedNode): Reason[] {
  const unmet = verdicts.filter(({ holds }) => !holds);
  if (needs === 'any' ? unmet.length < verdicts.length : unmet.length === 0) {
    const rest =
      aborts === 'self'
        ? ['with ', code("aborts: 'self'"), ' it takes over from no later branch.']
        : ['the branch has not taken over, and waits for the tree to come by again.'];
    const what = verdicts.length === 1 ? 'Its condition has' : 'Its conditions have';
    return [because(`${what} come to hold, but `, ...rest)];
  }
  if (aborts === 'none') {
    const stale = [
      ' did not hold when the tree came by, and with ',
      code("aborts: 'none'"),
      ' it is not watched.',
    ];
    return unmet.map((verdict) => conditionReason('', verdict, ...stale));
  }
  const words =
    state === 'interrupted' ? ' ceased to hold, which aborted the branch.' : ' does not hold.';
  return unmet.map((verdict) => conditionReason('', verdict, words));
}

/** Why a composite did not get to this child, or took the turn away from it. */
function orderReasons(
  parent: DecidedNode,
  child: DecidedNode | undefined,
  time: number,
): Reason[] | undefined {
  if (child?.state !== 'idle' && child?.state !== 'aborted') return undefined;
  const settles = parent.type === 'sequence' ? hasFailed : hasSucceeded;
  const others = parent.children.filter((other) => other !== child);
  if (parent.type === 'parallel') {
    const ended = others.filter((other) => hasFailed(other) || hasSucceeded(other));
    if (ended.length === 0 || !(hasFailed(parent) || hasSucceeded(parent))) return undefined;
    return [because('Its ', code(parent.label), ' was ended by another branch.')];
  }
  const other = others.find(({ state }) => state === 'running') ?? others.find(settles);
  if (other === undefined) return undefined;

  const task = taskOf(other);
  const isRunning = other.state === 'running';
  if (parent.type === 'sequence') {
    return isRunning
      ? [because('It comes after ', name(task.label), ', which is still running.')]
      : [
          because('It comes after ', name(task.label), ', which failed.'),
          ...endReasons(other, time),
        ];
  }
  const how = parent.type === 'randomSelector' ? ' was drawn first' : ' has a higher priority';
  const own = treeGrounds(task).slice(treeGrounds(parent).length);
  return [
    because(name(task.label), how, isRunning ? ', and is running.' : ', and succeeded.'),
    ...own,
  ];
}

function endReasons(node: DecidedNode, time: number): Reason[] {
  const { type, label, state, children } = node;
  const gate = gateReasons(node, time);
  if (gate) return gate;
  if (state === 'idle') return [because('The tree did not get that far.')];
  if (state === 'failed' && type !== 'task') {
    const culprits = children.filter(type === 'invert' ? hasSucceeded : hasFailed);
    if (culprits.length > 0) return culprits.flatMap((culprit) => endReasons(culprit, time));
  }
  const how = state === 'aborted' ? ' ran, and was aborted.' : ` ran, and ${state}.`;
  return [{ phrases: [name(label), how], ended: type === 'task' ? label : undefined }];
}

function hasFailed({ state }: DecidedNode): boolean {
  return state === 'failed' || state === 'blocked' || state === 'interrupted';
}

function hasSucceeded({ state }: DecidedNode): boolean {
  return state === 'succeeded';
}

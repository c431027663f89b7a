export type { PlaceHolder } from './destination.ts';
export { clearKey, setKey } from './key-actions.ts';
export { moveTo, type Movement, type MoveOptions } from './move-to.ts';
export { wait, type WaitOptions } from './wait.ts';
export { above, atLeast, atMost, below, equals, type NumberKey } from './conditions/comparisons.ts';
export { matches, not, type MatchOptions } from './conditions/derived.ts';
export type { Direction, KeyCondition } from './conditions/key-condition.ts';
export { hasEntity, isFalse, isSet, isTrue, isUnset } from './conditions/presence.ts';
export { behaviorTree } from './tree/behavior-tree.ts';
export { randomSelector, selector, sequence } from './tree/composites.ts';
export { invert, repeat, type RepeatOptions } from './tree/decorators.ts';
export { parallel, type ParallelOptions } from './tree/parallel.ts';
export { service } from './tree/service.ts';
export { cooldown, timeLimit, type CooldownOptions } from './tree/timers.ts';
export type { Branch, TreeNode } from './tree/tree-node.ts';
export { taskVariables, treeVariables } from './tree/tree-variables.ts';
export { anyOf, when, type AnyOf, type WhenOptions } from './tree/when.ts';
export type { KeyOrShared } from './key-source.ts';
export {
  bellCurve,
  linearCurve,
  logisticCurve,
  powerCurve,
  stepCurve,
  type Curve,
} from './utility/curves.ts';
export type { Consideration, InputSensor } from './utility/factor.ts';
export type { UtilityOption } from './utility/options.ts';
export { utilitySet, type UtilitySettings } from './utility/utility-set.ts';
export { goap, type GoapOptions } from './goap/goap.ts';
export type { Goal, Step } from './goap/parts.ts';
